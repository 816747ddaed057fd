#include "snapshot.hpp"

#include "internal/load_shared.hpp"

namespace wend {
namespace {

constexpr baked::Tag snapshot_content{{'S', 'N', 'A', 'P'}};
constexpr baked::Tag part_tag{{'P', 'A', 'R', 'T'}};
constexpr std::string_view other_parts = "it holds other parts than this game has";

Error refusal(std::string_view part, const Archive& archive) {
    const std::string flaw{archive.flaw()};
    if (archive.code() != ErrorCode::damaged) return {archive.code(), "the snapshot cannot be restored: " + flaw};
    return {ErrorCode::damaged, "the snapshot is damaged (in " + std::string{part} + ", " + flaw + ")"};
}

}  // namespace

std::span<const std::byte> Snapshot::save() {
    save_into(saved_);
    return saved_;
}

void Snapshot::save_into(std::pmr::vector<std::byte>& bytes) {
    baked::Store store{parts_.get_allocator().resource()};
    const std::span<baked::Section> sections = store.make<baked::Section>(parts_.size());
    const std::span<std::size_t> ends = store.make<std::size_t>(parts_.size());
    buffer_.clear();
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        Archive archive{buffer_, Archive::Purpose::save, parts_[i].version};
        archive.match(Name{parts_[i].name}.hash, other_parts);
        parts_[i].fields(parts_[i].object, archive);
        ends[i] = buffer_.size();
    }
    for (std::size_t i = 0, start = 0; i < parts_.size(); start = ends[i++])
        sections[i] = {part_tag, parts_[i].version, true, std::span{buffer_}.subspan(start, ends[i] - start)};
    baked::write_container({snapshot_content, sections}, bytes, store);
}

Result<void> Snapshot::restore(std::span<const std::byte> bytes) try {
    save_into(before_);
    Result<void> outcome = read(bytes);
    if (!outcome) static_cast<void>(read(before_));
    return outcome;
} catch (const std::bad_alloc&) {
    return out_of_memory();
}

Result<void> Snapshot::read(std::span<const std::byte> bytes) try {
    baked::Store store{parts_.get_allocator().resource()};
    const Result<baked::Container> container = baked::open_container(bytes, store);
    if (!container && container.error().code == ErrorCode::wrong_format)
        return Error{ErrorCode::wrong_format, "this is not a snapshot"};
    if (!container) {
        const std::string& message = container.error().message;  // whose remedy is to bake it again
        return Error{container.error().code, message.substr(0, message.rfind(';'))};
    }
    if (container->content != snapshot_content)
        return Error{ErrorCode::wrong_format, "this .wend file is not a snapshot"};

    std::size_t next = 0;
    for (const baked::Section& section : container->sections) {
        if (section.tag != part_tag && !section.required) continue;
        if (next == parts_.size())
            return Error{ErrorCode::mismatch, "the snapshot cannot be restored: " + std::string{other_parts}};
        const Entry& part = parts_[next++];
        Archive archive{section.bytes, section.version};
        archive.require(section.tag == part_tag, "a later release saved it", ErrorCode::too_new);
        archive.match(Name{part.name}.hash, other_parts);
        if (archive.require(section.version <= part.version, "a later release saved it", ErrorCode::too_new))
            part.fields(part.object, archive);
        if (!archive.require(archive.bytes_left() == 0, "a section is longer than its contents"))
            return refusal(part.name, archive);
    }
    if (next < parts_.size())
        return Error{ErrorCode::mismatch, "the snapshot cannot be restored: " + std::string{other_parts}};
    return {};
} catch (const std::bad_alloc&) {
    return out_of_memory();
}

std::uint64_t Snapshot::hash(std::size_t part) {
    buffer_.clear();
    Archive archive{buffer_, Archive::Purpose::hash, parts_[part].version};
    parts_[part].fields(parts_[part].object, archive);
    return baked::checksum(buffer_);
}

std::uint64_t Snapshot::hash() {
    std::uint64_t whole = 0;
    for (std::size_t part = 0; part < parts_.size(); ++part) whole = mixed(whole, hash(part));
    return whole;
}

}  // namespace wend
