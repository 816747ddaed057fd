#pragma once

#include <wend/source/json.hpp>

namespace wend::source {

/// A network in the Bayesian Interchange Format, as an item of a brain's "bayes". Its tables are left for the bake to
/// check.
std::optional<JsonValue> parse_bif(std::string_view bytes, Diagnostics& diagnostics);

}  // namespace wend::source
