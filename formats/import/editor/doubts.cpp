#include "doubts.hpp"

#include <array>
#include <set>

namespace wend::source {
namespace {

/// Designers' files and scripts hold these, so none may change.
constexpr std::array<std::string_view, static_cast<std::size_t>(Doubt::Code::setting_unused) + 1> code_names{
    "no-walls",
    "floor-without-walls",
    "layer-not-taken",
    "conventions-disagree",
    "shapes-left",
    "shapes-in-solid-tile",
    "shape-unfit",
    "reference-ignored",
    "property-unreadable",
    "material-unknown",
    "rooms-overlap",
    "rule-unused",
    "setting-unused"};
static_assert(code_names.back() == "setting-unused");

}  // namespace

void report_doubts(std::span<const Doubt> doubts, std::span<NamedLevel> levels, Diagnostics& diagnostics) {
    std::set<std::pair<std::string, std::string>> accepted;
    for (auto& [name, level] : levels) {
        for (const Acceptance& entry : level.accept) accepted.emplace(entry.code, entry.name);
        std::erase_if(level.accept,
                      [](const Acceptance& entry) { return std::ranges::count(code_names, entry.code) > 0; });
    }
    std::set<std::pair<std::string_view, int>> said;
    for (const Doubt& doubt : doubts) {
        const std::string code{code_names[static_cast<std::size_t>(doubt.code)]};
        if (accepted.contains({code, ""}) || accepted.contains({code, doubt.name})) continue;
        if (said.emplace(doubt.message, doubt.line).second)
            diagnostics.add({Severity::warning, doubt.file, doubt.line, doubt.message, code});
    }
}

}  // namespace wend::source
