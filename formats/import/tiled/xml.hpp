#pragma once

#include <wend/source/json.hpp>

namespace wend::source {

/// A map, a tileset or a template in Tiled's XML, laid out as its JSON would be, so that one reader serves both. Every
/// attribute stays text, and so does a layer's CSV. `text` has been through `decode_text`.
std::optional<JsonValue> parse_tiled_xml(std::string_view text, Diagnostics& diagnostics);

}  // namespace wend::source
