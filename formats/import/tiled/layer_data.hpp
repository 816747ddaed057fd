#pragma once

#include "../editor/document.hpp"

namespace wend::source {

/// The `count` global tile ids in `data`, which is that of `layer` or of one of its chunks, in any encoding and
/// compression. It never inflates more than that many.
std::vector<std::uint32_t> decode_layer_data(const Node& layer, const Node& data, std::size_t count);

}  // namespace wend::source
