#pragma once

#include <string>
#include <vector>

#include <wend/base/position.hpp>
#include <wend/source/diagnostics.hpp>

namespace wend::cli {

struct Query {
    Position from;
    Position to;
};

/// Reads a file, a pipe, or standard input if `path` is "-". Each line starts `x1 y1 x2 y2`, parted by spaces, tabs,
/// commas or semicolons, and the rest of it is ignored; so are blank lines, # comments and a heading of those four
/// names. Every bad line gets an error in `diagnostics`.
std::vector<Query> read_queries(const std::string& path, source::Diagnostics& diagnostics);

}  // namespace wend::cli
