#pragma once

#include <map>

#include <wend/sandbox/input.hpp>
#include <wend/world/world.hpp>

#include "level_files.hpp"

/// A run's inputs and hashes, as lines of JSON. docs/sample-games.md gives the format.
namespace wend::cli {

/// Of each subsystem just after it has run, and then of the whole when the game's rules have.
using TickHashes = std::array<std::uint32_t, subsystems + 1>;

/// The name of the first that differs, or nothing.
std::string_view first_difference(const TickHashes& a, const TickHashes& b);

std::string fingerprint_of(const Level& level);

class Recorder {
public:
    /// `start` is how many ticks have been run already.
    Recorder(const Level& level, std::uint64_t seed, std::uint64_t start);

    /// Ticks count from 1.
    void add(std::uint64_t tick, const sandbox::Input& input, const TickHashes& hashes);
    std::span<const std::byte> bytes() const { return std::as_bytes(std::span{text_}); }

private:
    std::string text_;
};

struct Recording {
    struct Entry {
        sandbox::Input input;
        std::optional<TickHashes> hashes;
    };

    /// An input holds until the next.
    sandbox::Input input_at(std::uint64_t tick) const;
    /// Null if it has none for that tick.
    const TickHashes* hashes_at(std::uint64_t tick) const;

    std::optional<std::uint64_t> seed;
    std::optional<std::string> level;  ///< Its fingerprint.
    std::uint64_t start = 0;
    std::map<std::uint64_t, Entry> entries;  ///< By tick.
};

/// If anything is wrong with it, this says so and stops the command.
Recording read_recording(const std::string& path, const Level& level);

}  // namespace wend::cli
