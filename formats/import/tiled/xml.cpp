#include "xml.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <wend/source/limits.hpp>

#include "../xml_lines.hpp"

namespace wend::source {
namespace {

class Translator {
public:
    Translator(std::string_view text, Diagnostics& diagnostics) : diagnostics_{diagnostics}, lines_{text} {}

    int line_at(std::ptrdiff_t offset) const { return lines_.line_at(offset); }

    JsonValue translate(const pugi::xml_node& element, std::size_t depth) {
        const int line = line_at(element.offset_debug());
        Members members{.line = line};
        if (depth > limits::json_depth) {
            if (!diagnostics_.failed())
                diagnostics_.error(line, fmt::format("elements are nested over {} deep", limits::json_depth));
            return {JsonObject{}, line};
        }
        members.add_attributes(element);
        if (element.name() == std::string_view{"property"} && !element.attribute("value") && element.text()) {
            members.add("value", {std::string{element.text().get()}, line});
        }
        for (const pugi::xml_node& child : element.children()) {
            if (child.type() == pugi::node_element) add_child(element.name(), child, depth + 1, members);
        }
        return {std::move(members.all), line};
    }

private:
    struct Members {
        JsonObject all;
        int line = 0;

        void add(std::string key, JsonValue value) { all.push_back({std::move(key), std::move(value), line}); }
        void add_attributes(const pugi::xml_node& element, const std::string& prefix = {}) {
            for (const pugi::xml_attribute& each : element.attributes())
                add(prefix + each.name(), {std::string{each.value()}, line});
        }
        void append(std::string_view key, JsonValue item) {
            const auto is_it = [&](const JsonMember& member) {
                return member.key == key && member.value.as<JsonList>();
            };
            if (std::ranges::none_of(all, is_it)) add(std::string{key}, {JsonList{}, line});
            std::get<JsonList>(std::ranges::find_if(all, is_it)->value.data).push_back(std::move(item));
        }
    };

    void add_child(std::string_view parent, const pugi::xml_node& child, std::size_t depth, Members& members) {
        const std::string_view name = child.name();
        if (name == "properties") {
            for (const pugi::xml_node& property : child.children("property"))
                members.append(name, translate(property, depth));
        } else if (name == "data") {
            members.add_attributes(child);
            add_cells(child, members);
        } else if (name == "image") {
            members.add_attributes(child, "image");
        } else if (name == "polygon" || name == "polyline") {
            members.add(std::string{name}, points_of(child));
        } else if (parent == "template" || name == "tileoffset" || name == "grid" ||
                   (parent == "tile" && name == "objectgroup")) {
            members.add(std::string{name}, translate(child, depth));
        } else if (name == "layer" || name == "objectgroup" || name == "group") {
            JsonValue layer = translate(child, depth);
            const std::string type{name == "layer" ? "tilelayer" : name};
            auto& all = std::get<JsonObject>(layer.data);
            all.insert(all.begin(), {"type", {type, layer.line}});
            members.append("layers", std::move(layer));
        } else if (name == "tileset" || name == "tile" || name == "object") {
            members.append(std::string{name} + 's', translate(child, depth));
        } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
            members.add(std::string{name}, {true, members.line});
        }
    }

    /// `element` is a layer's data, or a chunk of it.
    void add_cells(const pugi::xml_node& element, Members& members) const {
        const int line = line_at(element.offset_debug());
        if (element.child("chunk") && element.name() == std::string_view{"data"}) {
            for (const pugi::xml_node& chunk : element.children("chunk")) {
                Members part{.line = line_at(chunk.offset_debug())};
                part.add_attributes(chunk);
                add_cells(chunk, part);
                members.append("chunks", {std::move(part.all), part.line});
            }
        } else if (element.child("tile")) {
            JsonList gids;
            for (const pugi::xml_node& tile : element.children("tile"))
                gids.push_back({std::string{tile.attribute("gid").as_string("0")}, line});
            members.add("data", {std::move(gids), line});
        } else {
            members.add("data", {std::string{element.text().get()}, line});
        }
    }

    JsonValue points_of(const pugi::xml_node& element) const {
        const int line = line_at(element.offset_debug());
        JsonList points;
        for (std::string_view rest = element.attribute("points").value(); !rest.empty();) {
            const std::string_view pair = rest.substr(0, rest.find(' '));
            rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
            if (pair.empty()) continue;
            const std::string_view x = pair.substr(0, pair.find(','));
            const std::string_view y = pair.substr(std::min(x.size() + 1, pair.size()));
            points.push_back({JsonObject{{"x", {std::string{x}, line}}, {"y", {std::string{y}, line}}}, line});
        }
        return {std::move(points), line};
    }

    Diagnostics& diagnostics_;
    LineIndex lines_;
};

}  // namespace

std::optional<JsonValue> parse_tiled_xml(std::string_view text, Diagnostics& diagnostics) {
    Translator translator{text, diagnostics};
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        diagnostics.error(translator.line_at(result.offset),
                          fmt::format("the XML is broken ({}); save it again from Tiled", result.description()));
        return std::nullopt;
    }
    JsonValue root = translator.translate(document.document_element(), 0);
    auto& members = std::get<JsonObject>(root.data);
    members.insert(members.begin(), {"type", {std::string{document.document_element().name()}, root.line}});
    return root;
}

}  // namespace wend::source
