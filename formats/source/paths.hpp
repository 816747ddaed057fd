#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// Paths are UTF-8 text everywhere else. These cross to the standard library's type and back, in any locale.
namespace wend::source {

inline std::filesystem::path native(std::string_view path) {
    return std::u8string{path.begin(), path.end()};
}

/// With "/" for its separators.
inline std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// Absolute, with no "." or "..". Symbolic links stay as they are.
inline std::filesystem::path full_path(std::string_view path) {
    return std::filesystem::absolute(native(path)).lexically_normal();
}

}  // namespace wend::source
