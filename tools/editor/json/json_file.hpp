#pragma once

#include <wend/base/result.hpp>

#include "json.hpp"

namespace wend::editor {

/// A whole file. What has not been edited is written back byte for byte, except that UTF-16 becomes UTF-8, and every
/// line ends as the first did. What is new is laid out like its neighbours.
struct JsonFile {
    Json root;
    std::string before;
    std::string after = "\n";
    bool has_byte_order_mark = false;
    bool has_carriage_returns = false;
};

/// Takes all that `source::parse_json` does. The error gives `name` and the line.
Result<JsonFile> read_json(std::string_view bytes, std::string_view name = {});

std::string to_text(const JsonFile& file);
/// With no line end after it.
std::string to_text(const Json& json);
/// With no comments.
std::string to_one_line(const Json& json);
/// The same value, to be laid out as though it were new.
Json laid_out_afresh(const Json& json);

}  // namespace wend::editor
