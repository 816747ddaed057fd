#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <wend/baked/internal/store.hpp>
#include <wend/base/result.hpp>

/// The envelope of every .wend file: a header, a table of tagged sections, and checksums over every byte.
namespace wend::baked {

inline constexpr std::uint32_t format_version = 1;
inline constexpr std::size_t largest_file = 0x7FFF'FFFF;

struct Tag {
    std::array<char, 4> letters{};

    std::string_view text() const { return {letters.data(), letters.size()}; }
    friend constexpr bool operator==(Tag, Tag) = default;
};

struct Section {
    Tag tag;
    std::uint32_t version = 1;
    bool required = true;  ///< If not, a reader that does not know the tag or the version passes over it.
    std::span<const std::byte> bytes;
    std::uint64_t checksum = 0;  ///< Set in reading.
};

struct Container {
    Tag content;  ///< What the file is: a level, say.
    std::span<const Section> sections;
};

/// XXH3-64.
std::uint64_t checksum(std::span<const std::byte> bytes);

/// Checks the envelope and every checksum. The table is put in `store`; its sections point into `bytes`.
Result<Container> open_container(std::span<const std::byte> bytes, Store& store) noexcept;

/// For a required section that this release does not know.
Error too_new(const Section& section);

std::vector<std::byte> write_container(const Container& container);
/// Likewise into `bytes`, with no memory but theirs and the store's.
void write_container(const Container& container, std::pmr::vector<std::byte>& bytes, Store& store);

}  // namespace wend::baked
