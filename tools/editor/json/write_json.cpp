#include <utility>

#include "json_file.hpp"
#include "json_node.hpp"

namespace wend::editor {
namespace {

constexpr std::size_t line_width = 120;
constexpr std::size_t indent_step = 2;

class JsonWriter {
public:
    std::string finish() { return std::move(text_); }

    void put(std::string_view text) {
        if (text.empty()) return;
        if (std::exchange(is_in_comment_, false) && text.front() != '\n') begin_line(indent());
        if (const std::size_t end = text.rfind('\n'); end != std::string_view::npos) line_ = text_.size() + end + 1;
        text_ += text;
    }

    void write(const Json& json) {
        const JsonNode& node = json.node();
        if (node.kind < Json::Kind::list) return put(node.spelling);
        put(json.is_list() ? "[" : "{");
        node.keeps_layout() ? write_as_read(node) : write_afresh(node);
        put(json.is_list() ? "]" : "}");
    }

private:
    std::size_t column() const { return text_.size() - line_; }
    std::size_t indent() const { return std::min(text_.find_first_not_of(" \t", line_), text_.size()) - line_; }

    void begin_line(std::size_t indent) { put('\n' + std::string(indent, ' ')); }

    void write_item(const JsonNode& owner, const JsonItem& item) {
        if (item.layout && !item.layout->key.empty() && owner.keeps_layout()) {
            put(item.layout->key);
        } else if (owner.kind == Json::Kind::object) {
            put(Json{item.key}.node().spelling + ": ");
        }
        write(item.value);
    }

    void write_afresh(const JsonNode& node) {
        const bool was_one_line = node.layout && node.kind == Json::Kind::object && !node.items.empty();
        const bool is_flat = column() + node.width <= line_width || node.items.empty() || is_within_flat_ ||
                             (node.width < JsonNode::many_lines && (was_one_line || node.width < line_width / 4));
        const bool fills_lines = node.kind == Json::Kind::list && !node.is_list_of_objects();
        const bool was_within_flat = std::exchange(is_within_flat_, is_flat);
        const std::size_t outer = is_flat ? 0 : indent();
        for (const JsonItem& item : node.items) {
            const bool is_first = &item == node.items.data();
            if (!is_first) put(",");
            if (is_flat || (!is_first && fills_lines && column() + item.value.node().width + 2 <= line_width)) {
                put(is_first ? "" : " ");
            } else {
                begin_line(outer + indent_step);
            }
            write_item(node, item);
        }
        if (!is_flat) begin_line(outer);
        is_within_flat_ = was_within_flat;
    }

    void write_as_read(const JsonNode& node) {
        const ContainerLayout& layout = *node.layout;
        const std::size_t outer = layout.is_plain_line ? layout.indent : indent();
        const auto filler = [&](std::string_view text) { put_shifted(text, layout.indent, outer); };

        // A new item is spaced as the one before it.
        const std::size_t first_break = layout.head.rfind('\n');
        std::string_view space =
            first_break == std::string::npos ? " " : std::string_view{layout.head}.substr(first_break);
        if (!node.items.empty() || layout.head.find('/') != std::string::npos) filler(layout.head);
        for (const JsonItem& item : node.items) {
            static const ItemLayout plain;
            const ItemLayout& own = item.layout ? *item.layout : plain;
            if (&item != node.items.data()) filler(own.space ? *own.space : space);
            if (own.space) space = std::string_view{*own.space}.substr(after_blank_lines(*own.space));
            filler(own.comments);
            write_item(node, item);
            filler(own.gap);
            if (&item != &node.items.back() || layout.has_trailing_comma) put(",");
            put(own.remark);
            is_in_comment_ = own.remark.find("//") != std::string::npos;
        }
        if (!node.items.empty() || !node.is_reshaped || layout.tail.find('/') != std::string::npos) filler(layout.tail);
    }

    static std::size_t after_blank_lines(std::string_view space) {
        const std::size_t last = space.rfind('\n');
        return last == std::string_view::npos ? 0 : last;
    }

    /// For a value that has moved from one depth to another.
    void put_shifted(std::string_view text, std::size_t from, std::size_t to) {
        for (std::size_t end = 0; from != to && (end = text.find('\n')) != std::string_view::npos;) {
            put(text.substr(0, end));
            text.remove_prefix(end + 1);
            begin_line(text.starts_with('\n') ? 0 : to);
            text.remove_prefix(std::min({from, text.find_first_not_of(" \t"), text.size()}));
        }
        put(text);
    }

    std::string text_;
    std::size_t line_ = 0;  ///< Where the last line starts.
    bool is_in_comment_ = false;
    bool is_within_flat_ = false;
};

}  // namespace

std::string to_text(const Json& json) {
    JsonWriter writer;
    if (json.kind() != Json::Kind::absent) writer.write(json);
    return writer.finish();
}

std::string to_text(const JsonFile& file) {
    JsonWriter writer;
    writer.put(file.before);
    writer.write(file.root);
    writer.put(file.after);
    std::string text = file.has_byte_order_mark ? "\xEF\xBB\xBF" : "";
    for (const char letter : writer.finish()) {
        if (letter == '\n' && file.has_carriage_returns) text += '\r';
        text += letter;
    }
    return text;
}

std::string to_one_line(const Json& json) {
    if (!json.is_list() && !json.is_object()) return to_text(json);
    std::string inside;
    for (const JsonItem& item : json.items()) {
        inside += inside.empty() ? "" : ", ";
        if (json.is_object()) inside += to_text(Json{item.key}) + ": ";
        inside += to_one_line(item.value);
    }
    return json.is_list() ? '[' + inside + ']' : '{' + inside + '}';
}

Json laid_out_afresh(const Json& json) {
    if (!json.is_list() && !json.is_object()) return json;
    JsonNode node{.kind = json.kind()};
    for (const JsonItem& item : json.items()) node.items.push_back({item.key, laid_out_afresh(item.value)});
    return Json{std::move(node)};
}

}  // namespace wend::editor
