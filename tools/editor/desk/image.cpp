#include "image.hpp"

#include <stb_image.h>

#include <wend/editor/document/disk.hpp>

namespace wend::editor {

Result<std::shared_ptr<const Image>> read_image(const std::string& path) {
    const Result<std::string> file = read_whole(path);
    if (!file) return file.error();
    const auto* const bytes = reinterpret_cast<const stbi_uc*>(file->data());
    const int size = static_cast<int>(file->size());
    const auto refusal = [&](const std::string& why) {
        return Error{ErrorCode::wrong_format, '"' + file_name(path) + "\" " + why};
    };

    Image image;
    int channels = 0;
    if (stbi_info_from_memory(bytes, size, &image.width, &image.height, &channels) == 0)
        return refusal("is not a PNG, JPEG, BMP, TGA or GIF");
    if (std::max(image.width, image.height) > Image::most_pixels_a_side)
        return refusal("is over " + std::to_string(Image::most_pixels_a_side) + " pixels across; scale it down");
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(bytes, size, &image.width, &image.height, &channels, 4), stbi_image_free};
    if (!pixels) return refusal("is damaged");
    image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * image.width * image.height);
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace wend::editor
