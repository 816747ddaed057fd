#pragma once

#include <new>

#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/core/memory.hpp>

/// What loading a level and loading a brain have in common.
namespace wend {

inline Error out_of_memory() {
    return {ErrorCode::out_of_memory, "out of memory"};
}

/// What `read` makes of `bytes`, which keeps alive the store that it points into.
template <class Data>
Result<std::shared_ptr<const Data>> load_shared(std::span<const std::byte> bytes, Memory memory,
                                                Result<Data> (*read)(std::span<const std::byte>,
                                                                     baked::Store&) noexcept) try {
    struct Loaded {
        explicit Loaded(Memory from) : store{from} {}

        baked::Store store;
        Data data;
    };
    const auto loaded = std::allocate_shared<Loaded>(std::pmr::polymorphic_allocator<>{memory}, memory);
    const Result<Data> data = read(bytes, loaded->store);
    if (!data) return data.error();
    loaded->data = *data;
    return std::shared_ptr<const Data>{loaded, &loaded->data};
} catch (const std::bad_alloc&) {
    return out_of_memory();
}

/// `Asset::load` of a file's bytes, with its path in any error.
template <class Asset>
Result<Asset> load_file(std::string_view path, Memory memory) try {
    const auto bytes = read_file(path, baked::largest_file, memory);
    if (!bytes) return bytes.error();
    Result<Asset> asset = Asset::load(*bytes, memory);
    if (asset) return asset;
    return Error{asset.error().code, "cannot load \"" + std::string{path} + "\": " + asset.error().message};
} catch (const std::bad_alloc&) {
    return out_of_memory();
}

}  // namespace wend
