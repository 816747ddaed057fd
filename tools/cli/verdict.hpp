#pragma once

#include <span>
#include <string>

#include <wend/import/read_level.hpp>

#include "json_line.hpp"

/// What reading and baking a source had to say, as `bake`, `check` and `import` all tell it.
namespace wend::cli {

std::size_t count(std::span<const source::Diagnostic> diagnostics, source::Severity severity);

/// The error that `--strict` adds.
std::string strict_failure(std::size_t warnings);

void report(std::span<const source::Diagnostic> diagnostics);

/// The keys "errors", "warnings" and "notes". An entry names its file only if that is not `source`.
void write_diagnostics(JsonLine& json, std::span<const source::Diagnostic> diagnostics, std::string_view source);

/// How much each rule took, and what nothing did: as the keys "rules" and "unmapped", or as rows of a summary.
void write_rules(JsonLine& json, std::span<const source::RuleCount> rules, std::span<const std::string> unmapped);
void print_rules(std::span<const source::RuleCount> rules, std::span<const std::string> unmapped);

}  // namespace wend::cli
