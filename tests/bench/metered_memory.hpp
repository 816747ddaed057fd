#pragma once

#include <wend/core/memory.hpp>

namespace wend::test {

class MeteredMemory : public std::pmr::memory_resource {
public:
    std::size_t calls = 0;
    std::size_t bytes = 0;

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        ++calls;
        bytes += size;
        return default_memory()->allocate(size, alignment);
    }
    void do_deallocate(void* block, std::size_t size, std::size_t alignment) override {
        bytes -= size;
        default_memory()->deallocate(block, size, alignment);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace wend::test
