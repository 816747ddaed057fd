#include "snapshot.hpp"

#include "internal/load_shared.hpp"

namespace wend {
namespace {

constexpr baked::Tag snapshot_content{{'S', 'N', 'A', 'P'}};
constexpr baked::Tag part_tag{{'P', 'A', 'R', 'T'}};
constexpr std::string_view other_parts = "it holds other parts than this game has";
constexpr std::string_view too_new = "a later release saved it";

Error refusal(ErrorCode code, std::string_view flaw) {
    return {code, "the snapshot cannot be restored: " + std::string{flaw}};
}

Error refusal(std::string_view part, const Archive& archive) {
    if (archive.code() != ErrorCode::damaged) return refusal(archive.code(), archive.flaw());
    return {ErrorCode::damaged,
            "the snapshot is damaged (in " + std::string{part} + ", " + std::string{archive.flaw()} + ")"};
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
    std::pmr::vector<Archive> archives{parts_.get_allocator()};
    if (Result<void> opened = open(bytes, archives); !opened) return opened;
    save_into(before_);
    Result<void> outcome = read(archives);
    if (outcome || !open(before_, archives)) return outcome;
    for (Archive& archive : archives) archive.is_trusted_ = true;
    static_cast<void>(read(archives));
    return outcome;
} catch (const std::bad_alloc&) {
    return out_of_memory();
}

// A release that changes a module's fields is to say so in a required section of its own, which this one refuses.
Result<void> Snapshot::open(std::span<const std::byte> bytes, std::pmr::vector<Archive>& archives) const {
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

    archives.clear();
    for (const baked::Section& section : container->sections) {
        if (section.tag == part_tag) {
            archives.emplace_back(section.bytes, section.version);
        } else if (section.required) {
            return refusal(ErrorCode::too_new, too_new);
        }
    }
    if (archives.size() != parts_.size()) return refusal(ErrorCode::mismatch, other_parts);
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        Archive& archive = archives[i];
        archive.match(Name{parts_[i].name}.hash, other_parts);
        if (!archive.require(archive.version() <= parts_[i].version, too_new, ErrorCode::too_new))
            return refusal(parts_[i].name, archive);
    }
    return {};
}

Result<void> Snapshot::read(std::span<Archive> archives) try {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        parts_[i].fields(parts_[i].object, archives[i]);
        if (!archives[i].require(archives[i].bytes_left() == 0, "a section is longer than its contents"))
            return refusal(parts_[i].name, archives[i]);
    }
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
