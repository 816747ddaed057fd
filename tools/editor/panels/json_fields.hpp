#pragma once

#include <wend/editor/desk/editor.hpp>
#include <wend/editor/widgets/fields.hpp>

/// Fields whose values are JSON. Each gives the new value, which is absent if the user has cleared it.
namespace wend::editor {

using Change = std::optional<Json>;

/// What is not a number is refused, with a notice.
Change number_field(Editor& editor, std::string_view name, const Json& value, std::string_view placeholder = {},
                    float width = 0);
Change point_field(Editor& editor, std::string_view name, const Json& value, float width = 0);
Change word_field(std::string_view name, const Json& value, const Choices& choices);
/// A list of them.
Change words_field(std::string_view name, const Json& value, const Choices& choices);
/// Any keys, with any values. It takes whole lines, and has its own heading. `hidden` is a key that has a field
/// elsewhere.
Change properties_field(std::string_view title, const Json& value, std::string_view hidden = {});

/// What someone means who types that: a number, a flag, a list or an object if it is one in JSON, and otherwise text.
Json value_typed_as(std::string_view typed);
/// The reverse, on one line.
std::string typed_form(const Json& value);

}  // namespace wend::editor
