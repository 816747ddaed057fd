#pragma once

#include <wend/nav/path.hpp>
#include <wend/space/level.hpp>

/// The answer of `wend path`, in full.
namespace wend::cli {

void print_path_json(const Level& level, const Path& path);
/// A line for each point, with how it is come to.
void print_path_points(const Level& level, const Path& path);

}  // namespace wend::cli
