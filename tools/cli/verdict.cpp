#include "verdict.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "summary.hpp"
#include "words.hpp"

namespace wend::cli {

using source::Diagnostic;
using source::Severity;

std::size_t count(std::span<const Diagnostic> diagnostics, Severity severity) {
    return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

std::string strict_failure(std::size_t warnings) {
    return fmt::format("--strict allows no warnings, and this has {}", warnings);
}

void report(std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) note(to_string(diagnostic) + '\n');
}

void write_diagnostics(JsonLine& json, std::span<const Diagnostic> diagnostics, std::string_view source) {
    const auto write_all = [&](std::string_view key, Severity severity) {
        json.key(key).list(diagnostics, [&](const Diagnostic& diagnostic) {
            if (diagnostic.severity != severity) return;
            json.object([&] {
                if (diagnostic.file != source) json.key("file").value(diagnostic.file);
                if (diagnostic.line > 0) json.key("line").value(static_cast<unsigned>(diagnostic.line));
                if (!diagnostic.code.empty()) json.key("code").value(diagnostic.code);
                if (diagnostic.at) json.key("at").value(*diagnostic.at);
                if (!diagnostic.floor.empty()) json.key("floor").value(diagnostic.floor);
                json.key("message").value(diagnostic.message);
            });
        });
    };
    write_all("errors", Severity::error);
    write_all("warnings", Severity::warning);
    write_all("notes", Severity::note);
}

void write_rules(JsonLine& json, std::span<const source::RuleCount> rules, std::span<const std::string> unmapped) {
    json.key("rules").list(rules, [&](const source::RuleCount& rule) {
        json.object([&] {
            json.key("rule").value(rule.rule);
            json.key("count").value(rule.count);
            json.key("automatic").flag(rule.is_automatic);
        });
    });
    json.key("unmapped").list(unmapped, [&](const std::string& thing) { json.value(thing); });
}

void print_rules(std::span<const source::RuleCount> rules, std::span<const std::string> unmapped) {
    for (const source::RuleCount& rule : rules) {
        print_row("rule", fmt::format("{} took {}{}", printable(rule.rule), rule.count,
                                      rule.is_automatic ? " (automatic)" : ""));
    }
    std::string things;
    for (const std::string& thing : unmapped) things.append(things.empty() ? "" : ", ").append(printable(thing));
    if (!things.empty()) print_row("unmapped", things);
}

}  // namespace wend::cli
