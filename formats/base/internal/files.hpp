#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>
#include <vector>

#include <wend/base/result.hpp>

namespace wend {

/// The whole of the file at `path`, which is UTF-8. One of more than `limit` bytes is refused unread.
Result<std::pmr::vector<std::byte>> read_file(std::string_view path, std::size_t limit,
                                              std::pmr::memory_resource* memory = std::pmr::get_default_resource());

/// What a file that has been written is safe from.
enum class SafeFrom : std::uint8_t {
    crash,
    power_cut,  ///< Writing then waits for the disk.
};

/// Writes beside `path` and then renames, so that any failure leaves the previous file whole.
Result<void> write_file(std::string_view path, std::span<const std::byte> bytes, SafeFrom safety = SafeFrom::crash);

}  // namespace wend
