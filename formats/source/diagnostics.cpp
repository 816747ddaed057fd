#include "diagnostics.hpp"

#include <string_view>

#include <fmt/core.h>

#include "limits.hpp"

namespace wend::source {
namespace {

std::string_view name_of(Severity severity) {
    return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

/// Spells out the control characters, which would break the line or command the terminal.
std::string printable(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '\n') {
            result += "\\n";
        } else if (code < 0x20 || code == 0x7F) {
            result += fmt::format("\\x{:02X}", code);
        } else {
            result += letter;
        }
    }
    return result;
}

/// The place is written as the command's options take it.
std::string tag_of(const Diagnostic& finding) {
    if (finding.code.empty()) return {};
    if (!finding.at) return fmt::format(" [{}]", finding.code);
    return fmt::format(" [{} at {:.8g},{:.8g}{}{}]", finding.code, finding.at->x, finding.at->y,
                       finding.floor.empty() ? "" : ",", finding.floor);
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    std::string place = diagnostic.file;
    if (diagnostic.line > 0) place += fmt::format("{}{}", place.empty() ? "line " : ":", diagnostic.line);
    if (!place.empty()) place += ": ";
    return printable(
        fmt::format("{}{}: {}{}", place, name_of(diagnostic.severity), diagnostic.message, tag_of(diagnostic)));
}

void Diagnostics::error(int line, std::string message) {
    add({Severity::error, file_, line, std::move(message)});
}

void Diagnostics::warning(int line, std::string message) {
    add({Severity::warning, file_, line, std::move(message)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    const Severity severity = diagnostic.severity;
    const std::size_t earlier = counts_[static_cast<std::size_t>(severity)]++;
    if (earlier > limits::diagnostics) return;
    if (earlier == limits::diagnostics) {
        diagnostic = {
            severity, file_, 0,
            fmt::format("there are more than {} {}s; mend these to see the rest", earlier, name_of(severity))};
    }
    if (diagnostic.file.empty()) diagnostic.file = file_;
    all_.push_back(std::move(diagnostic));
}

void Diagnostics::adopt(const Diagnostics& other) {
    for (const Diagnostic& diagnostic : other.all_) add(diagnostic);
}

bool Diagnostics::full() const {
    return count(Severity::error) > limits::diagnostics;
}

}  // namespace wend::source
