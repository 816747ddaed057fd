#pragma once

#include "json.hpp"

/// The inside of a `Json`, for its reader and its writer.
namespace wend::editor {

/// All that was written round one item: `space comments key value gap , remark`.
struct ItemLayout {
    std::optional<std::string> space;  ///< None for a first item, whose space is its owner's `head`.
    std::string comments;
    std::string key;  ///< As spelt, with its colon. Empty once it is renamed.
    std::string gap;
    std::string remark;  ///< A comment on the rest of the line.
};

struct ContainerLayout {
    std::string head;  ///< After the opening bracket.
    std::string tail;  ///< Before the closing one.
    bool has_trailing_comma = false;
    bool is_plain_line = true;  ///< It had no line end or comment in it, at any depth.
    std::size_t indent = 0;     ///< Of the line that it opened on.
};

struct JsonNode {
    Json::Kind kind = Json::Kind::null;
    double number = 0;  ///< Or a flag.
    std::string text;
    std::string spelling;  ///< Of a plain value.
    std::vector<JsonItem> items;

    std::shared_ptr<const ContainerLayout> layout;  ///< Null, unless it was read from text.
    bool is_reshaped = false;                       ///< Items have since come, gone or moved.
    std::size_t width = 0;                          ///< On one line. `Json` works it out.

    static constexpr std::size_t many_lines = 1U << 30U;

    bool keeps_layout() const { return layout && !(is_reshaped && layout->is_plain_line); }
    /// Things get a line each, so that a change to one shows as one line.
    bool is_list_of_objects() const { return kind == Json::Kind::list && !items.empty() && items[0].value.is_object(); }
};

}  // namespace wend::editor
