#include "record.hpp"

#include <wend/baked/internal/archive.hpp>
#include <wend/baked/internal/container.hpp>

namespace wend::baked {

void fields(auto& archive, std::string& text) {
    std::string_view letters = text;
    archive(letters);
    text = std::string{letters};
}

/// A list grows as its items are read, so a false count runs out of bytes before it runs out of memory.
template <class T>
void fields(auto& archive, std::vector<T>& items) {
    auto count = static_cast<std::uint32_t>(items.size());
    archive(count);
    for (std::size_t i = 0; i < count; ++i) archive(i < items.size() ? items[i] : items.emplace_back());
}

void fields(auto& archive, source::Diagnostic& x) {
    bool has_place = x.at.has_value();
    Vec2 at = x.at.value_or(Vec2{});
    archive(x.severity, x.file, x.line, x.message, x.code, has_place, at.x, at.y, x.floor);
    if (has_place) x.at = at;
}

void fields(auto& archive, source::RuleCount& x) {
    std::uint64_t count = x.count;
    archive(x.rule, count, x.is_automatic);
    x.count = static_cast<std::size_t>(count);
}

void fields(auto& archive, record::Input& x) {
    archive(x.path, x.hash);
}

void fields(auto& archive, record::Origin& x) {
    archive(x.tool, x.settings, x.inputs, x.absent, x.levels, x.rules, x.unmapped, x.is_other_json, x.diagnostics);
    if (x.inputs.empty()) throw Flaw{"a record names no source"};
}

void fields(auto& archive, record::Record& x) {
    archive(x.origin, x.level, x.diagnostics);
}

}  // namespace wend::baked

namespace wend::record {
namespace {

constexpr baked::Tag record_tag{{'R', 'C', 'R', 'D'}};
constexpr baked::Tag refusals_tag{{'R', 'F', 'S', 'D'}};
constexpr std::uint32_t version = 1;

std::vector<std::byte> write_with(const baked::Container& container, baked::Tag tag, auto& value) {
    std::vector<std::byte> bytes;
    baked::Writer{bytes}(value);
    std::vector<baked::Section> sections{container.sections.begin(), container.sections.end()};
    sections.push_back({.tag = tag, .version = version, .required = false, .bytes = bytes});
    return baked::write_container({container.content, sections});
}

template <class T>
std::optional<T> read_section(std::span<const std::byte> file, baked::Tag tag) {
    baked::Store store;
    const Result<baked::Container> container = baked::open_container(file, store);
    if (!container) return std::nullopt;
    const auto section = std::ranges::find(container->sections, tag, &baked::Section::tag);
    if (section == container->sections.end() || section->version != version) return std::nullopt;

    Result<T> read = baked::guarded([&]() -> Result<T> {
        T value;
        baked::Reader{section->bytes, store}(value);
        return value;
    });
    if (!read) return std::nullopt;
    return std::move(*read);
}

}  // namespace

std::vector<std::byte> attach(std::span<const std::byte> baked, Record record) {
    baked::Store store;
    return write_with(*baked::open_container(baked, store), record_tag, record);
}

std::optional<Record> find_in(std::span<const std::byte> baked) {
    return read_section<Record>(baked, record_tag);
}

std::vector<std::byte> write_refusals(const Refusals& refusals) {
    std::vector<Origin> origins;
    for (const auto& [path, origin] : refusals) origins.push_back(origin);
    return write_with({.content = refusals_tag}, refusals_tag, origins);
}

Refusals read_refusals(std::span<const std::byte> bytes) {
    Refusals refusals;
    if (const auto origins = read_section<std::vector<Origin>>(bytes, refusals_tag)) {
        for (const Origin& origin : *origins) refusals[origin.inputs.front().path] = origin;
    }
    return refusals;
}

}  // namespace wend::record
