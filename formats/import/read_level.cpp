#include "read_level.hpp"

#include <array>

#include <wend/base/files.hpp>
#include <wend/source/level_json.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

#include "moving_ai.hpp"
#include "polygon_mesh.hpp"

namespace wend::source {
namespace {

struct Format {
    std::string_view extension;
    bool (*recognises)(std::string_view start);  ///< Given the text from its first word on, in lower case.
    std::optional<Level> (*parse)(std::string_view bytes, Diagnostics&);
};

constexpr std::array formats{
    Format{".json",
           [](std::string_view start) {
               return start.starts_with('{') || start.starts_with("//") || start.starts_with("/*");
           },
           parse_level_json},
    Format{".map", [](std::string_view start) { return start.starts_with("type ") || start.starts_with("type\t"); },
           parse_moving_ai},
    Format{".mesh", [](std::string_view start) { return start.starts_with("mesh\n") || start.starts_with("mesh "); },
           parse_polygon_mesh},
};

const Format* format_of(std::string_view path, std::string_view bytes) {
    const std::string name = lower_case(path);
    for (const Format& format : formats) {
        if (name.ends_with(format.extension)) return &format;
    }
    Diagnostics ignored;  // a file that is not text is simply of no format
    const std::string text = lower_case(decode_text(bytes, ignored).value_or(""));
    for (const Format& format : formats) {
        if (format.recognises(trim(text))) return &format;
    }
    return nullptr;
}

}  // namespace

Reading read_source(std::string_view path, const ReadOptions& options, Diagnostics& diagnostics) {
    Reading reading{.files = {std::string{path}}};
    if (std::optional<Level> level = read_level(path, diagnostics, options))
        reading.levels.push_back({{}, std::move(*level)});
    return reading;
}

bool has_source_extension(std::string_view path) {
    const std::string name = lower_case(path);
    return std::ranges::any_of(formats, [&](const Format& format) { return name.ends_with(format.extension); });
}

std::optional<Level> read_level(std::string_view path, Diagnostics& diagnostics, const ReadOptions& /*options*/) {
    const auto file = read_file(path, limits::file_bytes);
    if (!file) {
        diagnostics.error(0, file.error().message);
        return std::nullopt;
    }
    const std::string_view bytes{reinterpret_cast<const char*>(file->data()), file->size()};
    if (bytes.starts_with("WEND")) {
        diagnostics.error(0, "this file is already baked; give the source that it was baked from");
        return std::nullopt;
    }
    if (const Format* format = format_of(path, bytes)) return format->parse(bytes, diagnostics);
    diagnostics.error(0, "this is not a level that Wend can read; give a .level.json, .map or .mesh file");
    return std::nullopt;
}

}  // namespace wend::source
