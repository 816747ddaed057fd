#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wend/record/record.hpp>

namespace wend::record {

struct WitnessedReading {
    std::vector<source::NamedLevel> levels;
    Origin origin;  ///< With no settings yet.
    std::optional<source::Brain> brain;
};

/// Reads a source and hashes every file that it took. If one is saved meanwhile, the hash is of the older bytes, so
/// that the result is seen to be stale and is never taken for fresh.
WitnessedReading read_and_hash(const std::string& path, const source::ReadOptions& options);

/// The first way in which the files now differ from the origin's, as in `"town.tsx" has changed`.
std::optional<std::string> changed_input(const Origin& origin);

}  // namespace wend::record
