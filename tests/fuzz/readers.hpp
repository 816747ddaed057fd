#pragma once

#include <span>
#include <string_view>

namespace wend::fuzz {

/// Something that takes bytes from outside. It must refuse them, or else give what is safe to use.
struct Reader {
    std::string_view name;
    void (*read)(std::string_view bytes);
    bool is_baked = false;  ///< It takes a .wend file, whose checksums must hold if anything is to be learnt.
};

std::span<const Reader> readers();

}  // namespace wend::fuzz
