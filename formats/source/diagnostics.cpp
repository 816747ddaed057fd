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

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    std::string place = diagnostic.file;
    if (diagnostic.line > 0) place += fmt::format("{}{}", place.empty() ? "line " : ":", diagnostic.line);
    if (!place.empty()) place += ": ";
    return printable(fmt::format("{}{}: {}", place, name_of(diagnostic.severity), diagnostic.message));
}

void Diagnostics::error(int line, std::string message) {
    add(Severity::error, errors_++, line, std::move(message));
}

void Diagnostics::warning(int line, std::string message) {
    add(Severity::warning, warnings_++, line, std::move(message));
}

void Diagnostics::adopt(const Diagnostics& other) {
    for (const Diagnostic& diagnostic : other.all_) {
        std::size_t& count = diagnostic.severity == Severity::error ? errors_ : warnings_;
        if (count++ <= limits::diagnostics) all_.push_back(diagnostic);
    }
}

bool Diagnostics::full() const {
    return errors_ > limits::diagnostics;
}

void Diagnostics::add(Severity severity, std::size_t earlier, int line, std::string message) {
    if (earlier > limits::diagnostics) return;
    if (earlier == limits::diagnostics) {
        line = 0;
        message = fmt::format("there are more than {} {}s; mend these to see the rest", earlier, name_of(severity));
    }
    all_.push_back({severity, file_, line, std::move(message)});
}

}  // namespace wend::source
