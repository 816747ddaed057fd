#include "container.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "archive.hpp"

namespace wend::baked {
namespace {

// As in PNG's signature, the line ends show up a transfer in text mode.
constexpr std::string_view magic = "WEND\r\n\x1A\n";

struct Entry {
    Tag tag;
    std::uint32_t version = 0;
    bool required = false;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
};

void fields(auto& archive, Entry& entry) {
    archive(entry.tag.letters, entry.version, entry.required, entry.size, entry.checksum);
}

Result<Container> open(std::span<const std::byte> bytes, Store& store) {
    const auto signature = std::as_bytes(std::span{magic});
    if (bytes.size() < signature.size() || !std::ranges::equal(bytes.first(signature.size()), signature)) {
        return Error{ErrorCode::wrong_format, "this is not a .wend file; `wend bake` makes one from a level"};
    }

    Reader reader{bytes.subspan(signature.size()), store};
    std::uint32_t version = 0;
    reader(version);
    if (version > format_version) {
        return Error{ErrorCode::too_new, "the file has format version " + std::to_string(version) +
                                             ", and this Wend reads up to " + std::to_string(format_version) +
                                             "; update Wend, or bake the file again"};
    }

    Container container;
    std::span<const Entry> entries;
    reader(container.content.letters, entries);
    const std::uint64_t actual = checksum(bytes.first(bytes.size() - reader.left()));
    std::uint64_t expected = 0;
    reader(expected);
    if (actual != expected) throw Flaw{"the header does not match its checksum"};

    std::span<const std::byte> rest = bytes.last(reader.left());
    const std::span<Section> sections = store.make<Section>(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        if (entry.size > rest.size()) throw Flaw{"it is cut short"};
        sections[i] = {entry.tag, entry.version, entry.required, rest.first(static_cast<std::size_t>(entry.size)),
                       entry.checksum};
        rest = rest.subspan(sections[i].bytes.size());
        if (checksum(sections[i].bytes) != entry.checksum) throw Flaw{"a section does not match its checksum"};
    }
    if (!rest.empty()) throw Flaw{"bytes follow its end"};
    container.sections = sections;
    return container;
}

void write(const Container& container, auto& bytes, Store& store) {
    const std::span<Entry> table = store.make<Entry>(container.sections.size());
    std::ranges::transform(container.sections, table.begin(), [](const Section& section) {
        return Entry{section.tag, section.version, section.required, section.bytes.size(), checksum(section.bytes)};
    });

    const auto signature = std::as_bytes(std::span{magic});
    bytes.assign(signature.begin(), signature.end());
    Writer writer{bytes};
    writer.number(format_version);
    Tag content = container.content;
    std::span<const Entry> entries = table;
    writer(content.letters, entries);
    writer.number(checksum(bytes));
    for (const Section& section : container.sections)
        bytes.insert(bytes.end(), section.bytes.begin(), section.bytes.end());
}

}  // namespace

std::uint64_t checksum(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

Result<Container> open_container(std::span<const std::byte> bytes, Store& store) noexcept {
    return guarded([&] { return open(bytes, store); });
}

Error too_new(const Section& section) {
    return {ErrorCode::too_new, "the file needs version " + std::to_string(section.version) + " of section " +
                                    std::string{section.tag.text()} +
                                    ", which this Wend cannot read; update Wend, or bake the file again"};
}

std::vector<std::byte> write_container(const Container& container) {
    Store store;
    std::vector<std::byte> bytes;
    write(container, bytes, store);
    return bytes;
}

void write_container(const Container& container, std::pmr::vector<std::byte>& bytes, Store& store) {
    write(container, bytes, store);
}

}  // namespace wend::baked
