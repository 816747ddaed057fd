#pragma once

#include <span>
#include <string>
#include <vector>

namespace wend::cli {

/// The rows of an .fld file, or of the same as CSV, each with a number for every one of `inputs` in that order. A
/// header says which column is which, and any others are passed over; with none, the inputs come first. It stops the
/// command at an error.
std::vector<std::vector<double>> read_number_table(const std::string& path, std::span<const std::string_view> inputs);

}  // namespace wend::cli
