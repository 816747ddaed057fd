#pragma once

#include <string>
#include <vector>

#include <wend/source/diagnostics.hpp>

namespace wend::source {

using Messages = std::vector<std::string>;

/// The diagnostics as a person would see them.
inline Messages messages(const Diagnostics& diagnostics) {
    Messages lines;
    for (const Diagnostic& diagnostic : diagnostics.all()) lines.push_back(to_string(diagnostic));
    return lines;
}

}  // namespace wend::source
