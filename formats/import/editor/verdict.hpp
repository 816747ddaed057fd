#pragma once

#include "rule.hpp"

namespace wend::source {

/// What the rules say of one tile or object in one layer.
struct Verdict {
    struct Part {
        const Figure* figure;
        const Rule* rule;
    };

    std::vector<const Rule*> matched;  ///< In order, even if overruled.
    /// The collision shapes that stand for it, each with the rule that has the last word on it.
    std::vector<Part> parts;
    /// With no parts, the rule that makes something of its whole cell or outline, if any does.
    const Rule* whole = nullptr;

    /// The last of the rules that make something of it.
    const Rule* taker() const;
};

/// `tile` is null for an object. `figures` are the collision shapes that it has.
Verdict judge(std::span<const Rule> rules, const MapLayer& layer, const Tags& tags, const Tile* tile,
              std::span<const Figure> figures);

}  // namespace wend::source
