#include "brain.hpp"

#include <wend/baked/internal/brain.hpp>
#include <wend/core/internal/load_shared.hpp>

namespace wend {

Result<Brain> Brain::load(std::string_view path, Memory memory) {
    return load_file<Brain>(path, memory);
}

Result<Brain> Brain::load(std::span<const std::byte> bytes, Memory memory) {
    auto data = load_shared(bytes, memory, baked::read_brain);
    if (!data) return data.error();
    return Brain{std::move(*data)};
}

std::vector<std::byte> Brain::bytes() const {
    return baked::write_brain(*data_);
}

std::string_view Brain::name() const {
    return data_->name;
}

}  // namespace wend
