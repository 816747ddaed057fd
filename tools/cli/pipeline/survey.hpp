#pragma once

#include <set>
#include <span>
#include <string>

#include "recipe.hpp"
#include "task.hpp"

namespace wend::cli {

/// Finds what earlier runs made of sources, from their records and without parsing a source.
class Survey {
public:
    Survey(std::span<const Source> sources, const Recipe& recipe, const record::Refusals& refusals);

    /// The task as an earlier run finished it, if all of that still holds. Otherwise one with only `why_stale`.
    Task recall(const Source& source) const;

private:
    Task recall_from(const std::string& output, const Source& source) const;

    const Recipe& recipe_;
    const record::Refusals& refusals_;
    std::set<std::string> neighbours_;  ///< Every file in a folder that outputs go to.
};

/// The bytes of a regular file that may be a container; otherwise none.
std::pmr::vector<std::byte> read_if_there(const std::string& path);

}  // namespace wend::cli
