#include "verdict.hpp"

namespace wend::source {

const Rule* Verdict::taker() const {
    return parts.empty() ? whole : std::ranges::max(parts, {}, &Part::rule).rule;
}

Verdict judge(std::span<const Rule> rules, const MapLayer& layer, const Tags& tags, const Tile* tile,
              std::span<const Figure> figures) {
    Verdict verdict;
    for (const Figure& figure : figures) verdict.parts.push_back({&figure, nullptr});
    for (const Rule& rule : rules) {
        const Rule* const taker = rule.role == Rule::Role::nothing ? nullptr : &rule;
        const bool matches = rule.matches(layer, tags, tile, figures);
        const bool is_of_shapes = rule.selector == Rule::Selector::shapes;
        if (matches && !is_of_shapes) verdict.whole = taker;

        // A rule for the whole has its say on the shapes that are already taken, but takes no more.
        bool has_say = matches;
        for (Verdict::Part& part : verdict.parts) {
            if (matches ? !is_of_shapes && !part.rule : !rule.matches(layer, *part.figure)) continue;
            part.rule = taker;
            has_say = true;
        }
        if (has_say) verdict.matched.push_back(&rule);
    }
    std::erase_if(verdict.parts, [](const Verdict::Part& part) { return !part.rule; });
    if (!verdict.parts.empty()) verdict.whole = nullptr;
    return verdict;
}

}  // namespace wend::source
