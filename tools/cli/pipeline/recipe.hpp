#pragma once

#include <optional>
#include <string>

#include <wend/bake/bake.hpp>
#include <wend/record/record.hpp>

namespace wend::cli {

/// Whatever on the command line bears on the bytes of a baked file.
struct Recipe {
    source::ReadOptions reading;
    std::optional<double> radius;
    std::optional<Vec2> spacing;
    bool quick = false;
    std::size_t index_budget = bake::Settings{}.index_budget;
};

/// As options, leaving out the defaults. Two recipes with the same text give the same file.
std::string to_text(const Recipe& recipe);

/// Overrides what the level itself says.
void apply(const Recipe& recipe, source::Level& level);

/// Why following the recipe now might not give what `origin` gave; or nothing.
std::optional<std::string> why_stale(const record::Origin& origin, const std::string& source, const Recipe& recipe);

}  // namespace wend::cli
