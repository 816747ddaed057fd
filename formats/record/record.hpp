#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <wend/import/read_level.hpp>

/// What a bake was made from and what it said, kept so that an unchanged source need not be read again.
namespace wend::record {

/// The release, and a digest of the code that it was built from. The build writes its definition.
extern const std::string_view tool_version;

struct Input {
    std::string path;
    std::uint64_t hash = 0;  ///< Of its bytes, or 0 if it could not be read.

    friend bool operator==(const Input&, const Input&) = default;
};

/// Of reading one source. Besides the first two, these are as in `source::Reading`.
struct Origin {
    std::string tool;
    std::string settings;       ///< Those of the command line that bear on the result.
    std::vector<Input> inputs;  ///< The source first.
    std::vector<std::string> absent;

    std::vector<std::string> levels;  ///< The name of each; none if the source was refused.
    std::vector<source::RuleCount> rules;
    std::vector<std::string> unmapped;
    bool is_other_json = false;
    std::vector<source::Diagnostic> diagnostics;
};

/// Of one baked file.
struct Record {
    Origin origin;
    std::string level;                            ///< Which of the origin's it holds.
    std::vector<source::Diagnostic> diagnostics;  ///< Of baking that level.
};

/// The .wend file `baked`, which must be sound, with the record as one more section.
std::vector<std::byte> attach(std::span<const std::byte> baked, Record record);

/// Nothing if the file has no record, or if any byte of it is damaged.
std::optional<Record> find_in(std::span<const std::byte> baked);

/// Sources that gave no level, and so no .wend file to keep a record in, by their paths.
using Refusals = std::map<std::string, Origin>;

std::vector<std::byte> write_refusals(const Refusals& refusals);
/// A damaged file holds none.
Refusals read_refusals(std::span<const std::byte> bytes);

}  // namespace wend::record
