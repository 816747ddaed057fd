#pragma once

#include <wend/baked/internal/models.hpp>

namespace wend::decide {

std::size_t scratch_size(const baked::Neural& network);

/// The outputs, which are in `scratch`. There is an input for each of the network's, and as many weights as it has.
std::span<const double> feed_forward(const baked::Neural& network, std::span<const double> weights,
                                     std::span<const double> inputs, std::span<double> scratch);

}  // namespace wend::decide
