#pragma once

#include <memory>
#include <vector>

#include <wend/base/result.hpp>

namespace wend::editor {

struct Image {
    static constexpr int most_pixels_a_side = 16384;

    int width = 0;
    int height = 0;
    std::vector<unsigned char> rgba;
};

Result<std::shared_ptr<const Image>> read_image(const std::string& path);

}  // namespace wend::editor
