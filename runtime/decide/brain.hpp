#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <wend/base/result.hpp>
#include <wend/core/memory.hpp>

namespace wend {

namespace baked {
struct Brain;
}

/// A baked brain. It never changes, so any number of threads may share it. A copy is cheap and shares the data.
class Brain {
public:
    /// `path` is UTF-8. Every byte of the file is checked: damage gives an error, never a crash.
    static Result<Brain> load(std::string_view path, Memory memory = default_memory());
    /// Keeps no reference to `bytes`, which may be from `Level::brain`.
    static Result<Brain> load(std::span<const std::byte> bytes, Memory memory = default_memory());

    std::string_view name() const;
    /// Those of a .wend file that holds it.
    std::vector<std::byte> bytes() const;

    /// For Wend's own modules and tools.
    const baked::Brain& baked() const { return *data_; }
    explicit Brain(std::shared_ptr<const baked::Brain> data) : data_{std::move(data)} {}

private:
    std::shared_ptr<const baked::Brain> data_;
};

}  // namespace wend
