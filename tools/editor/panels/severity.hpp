#pragma once

#include <wend/editor/picture/palette.hpp>
#include <wend/source/diagnostics.hpp>

namespace wend::editor {

constexpr Icon icon_for(source::Severity severity) {
    return severity == source::Severity::error     ? Icon::error
           : severity == source::Severity::warning ? Icon::warning
                                                   : Icon::note;
}

constexpr Colour colour_for(source::Severity severity) {
    return severity == source::Severity::error     ? colours::error
           : severity == source::Severity::warning ? colours::warning
                                                   : colours::quiet;
}

}  // namespace wend::editor
