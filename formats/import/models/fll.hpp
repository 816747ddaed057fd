#pragma once

#include <wend/source/json.hpp>

namespace wend::source {

/// A FuzzyLite engine, as an item of a brain's "fuzzy". Rules and numbers are left for the bake to check.
std::optional<JsonValue> parse_fll(std::string_view bytes, Diagnostics& diagnostics);

}  // namespace wend::source
