#pragma once

#include <wend/baked/internal/models.hpp>

namespace wend::decide {

/// How far `x` is in the set, from 0 to its height. The shapes are FuzzyLite's, with their numbers in its order.
double membership(const baked::FuzzySet& set, double x);

}  // namespace wend::decide
