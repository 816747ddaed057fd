#pragma once

#include <wend/editor/json/json.hpp>

/// What must follow when something in a brain has been given another name.
namespace wend::editor {

/// `owner` is the whole brain, or the part or order whose key or parameter it is.
Json with_key_renamed(const Json& owner, std::string_view from, std::string_view to);
Json with_part_renamed(const Json& root, std::string_view from, std::string_view to);

/// The positions under a key of the layout, and those of the pages within it. With no `to`, they are dropped.
Json with_pages_moved(const Json& root, std::string_view from, std::string_view to);

}  // namespace wend::editor
