#pragma once

#include <vector>

#include <wend/base/internal/spelling.hpp>
#include <wend/base/result.hpp>
#include <wend/decide/internal/words.hpp>

namespace wend::decide {

/// The place of the one that has the name, or an error that suggests the nearest.
template <class T>
Result<std::uint32_t> find_named(std::span<const T> things, std::string_view noun, std::string_view name) {
    const auto name_of = [](const T& thing) -> std::string_view {
        if constexpr (std::is_same_v<T, std::string_view>) {
            return thing;
        } else {
            return thing.name;
        }
    };
    const auto found = std::ranges::find(things, name, name_of);
    if (found != things.end()) return static_cast<std::uint32_t>(found - things.begin());
    std::vector<std::string_view> known(things.size());
    std::ranges::transform(things, known.begin(), name_of);
    return Error{ErrorCode::unknown_name,
                 "there is no " + std::string{noun} + ' ' + quoted(name) + "; " + suggest_name(name, known)};
}

/// Likewise, but no name will do for the only one.
template <class T>
Result<std::uint32_t> find_model(std::span<const T> models, std::string_view noun, std::string_view name) {
    if (name.empty() && models.size() == 1) return 0U;
    return find_named(models, noun, name);
}

}  // namespace wend::decide
