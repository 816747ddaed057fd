#include "store.hpp"

#include <new>
#include <utility>

namespace wend::baked {
namespace {

constexpr std::size_t alignment = 8;
constexpr std::size_t shared_block_size = 16'384;

}  // namespace

struct alignas(alignment) Store::Block {
    Block* older;
    std::size_t size;
};

Store::~Store() {
    while (newest_) {
        Block* block = std::exchange(newest_, newest_->older);
        memory_->deallocate(block, block->size, alignment);
    }
}

// Unlike a monotonic resource, whose blocks grow geometrically, this wastes little: large arrays are fitted exactly.
void* Store::allocate(std::size_t size) {
    size = (size + alignment - 1) / alignment * alignment;
    if (size > shared_block_size / 8) return add_block(size);
    if (size > spare_.size()) spare_ = {add_block(shared_block_size), shared_block_size};
    return std::exchange(spare_, spare_.subspan(size)).data();
}

std::byte* Store::add_block(std::size_t size) {
    auto* bytes = static_cast<std::byte*>(memory_->allocate(sizeof(Block) + size, alignment));
    newest_ = new (bytes) Block{newest_, sizeof(Block) + size};
    return bytes + sizeof(Block);
}

}  // namespace wend::baked
