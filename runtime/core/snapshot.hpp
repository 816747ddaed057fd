#pragma once

#include <string>

#include <wend/core/archive.hpp>

namespace wend {

/// Saves, restores and hashes the state of some *parts*: any of Wend's modules, and the game's own. It is the list of
/// those, and holds no state of theirs. Use it between steps.
class Snapshot {
public:
    explicit Snapshot(Memory memory = default_memory())
        : parts_{memory}, buffer_{memory}, saved_{memory}, before_{memory} {}

    /// `part` must stay where it is, and `name` last. The part has a `fields(Archive&)`. Raise `version` when that
    /// changes: `Archive::version` then tells older bytes from newer. Put a scene before whatever uses it.
    template <class Part>
    void include(std::string_view name, Part& part, std::uint32_t version = 1) {
        parts_.push_back(
            {name, version, &part, [](void* object, Archive& archive) { archive(*static_cast<Part*>(object)); }});
    }

    /// The bytes of a .wend file. They last until the next `save`.
    std::span<const std::byte> save();
    /// The parts must have the same names and order, and be of the same level and brains. Handles that the game held
    /// when it saved are good again. On an error the state is as it was. Either way, be done with the last step's
    /// events.
    Result<void> restore(std::span<const std::byte> bytes);

    /// The same on every machine that is in the same state.
    std::uint64_t hash();

    /// To find which part differs.
    std::size_t parts() const { return parts_.size(); }
    std::string_view name(std::size_t part) const { return parts_[part].name; }
    std::uint64_t hash(std::size_t part);

private:
    struct Entry {
        std::string_view name;
        std::uint32_t version;
        void* object;
        void (*fields)(void*, Archive&);
    };

    void save_into(std::pmr::vector<std::byte>& bytes);
    /// Checks all that can be without touching a part, and gives an archive for each.
    Result<void> open(std::span<const std::byte> bytes, std::pmr::vector<Archive>& archives) const;
    Result<void> read(std::span<Archive> archives);

    std::pmr::vector<Entry> parts_;
    std::pmr::vector<std::byte> buffer_;
    std::pmr::vector<std::byte> saved_;
    std::pmr::vector<std::byte> before_;  ///< To go back to, if a restore fails halfway.
};

}  // namespace wend
