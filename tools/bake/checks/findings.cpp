#include "findings.hpp"

#include <array>

#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>

namespace wend::bake {
namespace {

using source::Severity;

/// Designers' files and scripts hold these, so none may change.
constexpr std::array<std::string_view, static_cast<std::size_t>(Code::chokepoint) + 1> code_names{
    "no-outline",           "no-open-space",     "no-nodes",           "wall-is-point",
    "door-in-wall",         "seed-in-wall",      "seed-without-room",  "no-seed",
    "marker-in-wall",       "route-in-wall",     "light-in-wall",      "trigger-in-wall",
    "spawn-in-wall",        "link-ends-nowhere", "link-without-room",  "waypoint-without-room",
    "waypoints-not-joined", "door-too-narrow",   "marker-unreachable", "route-unreachable",
    "trigger-unreachable",  "space-unreached",   "ledge-unreachable",  "pit",
    "check-failed",         "check-untestable",  "chokepoint"};
static_assert(code_names.back() == "chokepoint");

std::string_view name_of(Code code) {
    return code_names[static_cast<std::size_t>(code)];
}

/// Of one code.
std::size_t most_listed(Severity severity) {
    return severity == Severity::note ? 3 : severity == Severity::warning ? 8 : 50;
}

}  // namespace

void Findings::add(Finding finding, FunctionRef<bool(Vec2)> covers) {
    bool is_accepted = false;
    for (std::size_t i = 0; i < level_.accept.size(); ++i) {
        if (matches(level_.accept[i], finding, covers)) is_used_[i] = is_accepted = true;
    }
    if (is_accepted) return;
    failed_ = failed_ || finding.severity == Severity::error;
    if (finding.at && settings_.on_finding) settings_.on_finding({name_of(finding.code), *finding.at, finding.across});
    std::vector<Finding>& alike = all_[finding.code];
    alike.push_back(std::move(finding));
}

bool Findings::matches(const source::Acceptance& entry, const Finding& finding, FunctionRef<bool(Vec2)> covers) const {
    if (entry.code != name_of(finding.code)) return false;
    if (!entry.name.empty() && entry.name != finding.subject.name && entry.name != finding.subject.kind) return false;
    if (!entry.agent.empty() && entry.agent != finding.agent) return false;
    if (!entry.at) return true;
    if (!finding.at) return false;
    if (!entry.at->floor.empty() && entry.at->floor != level_.floors[finding.at->floor.index].name) return false;
    return covers ? covers(entry.at->at) : distance(entry.at->at, finding.at->point()) <= level_.unit() / 2;
}

source::Diagnostic Findings::diagnostic_of(const Finding& finding) const {
    source::Diagnostic diagnostic{finding.severity, std::string{finding.subject.file}, finding.subject.line,
                                  finding.message, std::string{name_of(finding.code)}};
    if (finding.at) {
        diagnostic.at = finding.at->point();
        diagnostic.floor = level_.floors[finding.at->floor.index].name;
    }
    return diagnostic;
}

void Findings::report(source::Diagnostics& diagnostics) const {
    for (const auto& [code, alike] : all_) {
        const Severity severity = alike.front().severity;
        // A line that counts just one more would save nothing.
        const std::size_t most = most_listed(severity);
        const std::size_t listed = alike.size() <= most + 1 ? alike.size() : most;
        for (const Finding& finding : std::span{alike}.first(listed)) diagnostics.add(diagnostic_of(finding));
        if (listed < alike.size()) {
            diagnostics.add({.severity = severity,
                             .message = fmt::format("there are {} more like these; `wend render` marks them all",
                                                    alike.size() - listed),
                             .code = std::string{name_of(code)}});
        }
    }
}

void Findings::report_idle_acceptances(source::Diagnostics& diagnostics) const {
    for (std::size_t i = 0; i < level_.accept.size(); ++i) {
        const source::Acceptance& entry = level_.accept[i];
        const bool is_known = std::ranges::find(code_names, entry.code) != code_names.end();
        if (is_used_[i] || (entry.optional && is_known)) continue;
        const std::string problem =
            is_known ? fmt::format(R"(it matches no finding of {}; remove it, or make it "optional")",
                                   source::quote(entry.code))
                     : fmt::format("there is no code {}; {}", source::quote(entry.code),
                                   suggest_name(entry.code, code_names));
        diagnostics.add({Severity::warning, entry.file, entry.line,
                         subject_of("acceptance", level_.accept, i).description + ": " + problem, "accept-unused"});
    }
}

}  // namespace wend::bake
