#include <wend/source/json.hpp>
#include <wend/source/text.hpp>

#include "json_file.hpp"
#include "json_node.hpp"

namespace wend::editor {
namespace {

constexpr std::string_view blanks = " \t\n";

/// Goes through text that is known to be valid, beside its parsed values, to pick up what the parser dropped.
class LayoutScanner {
public:
    explicit LayoutScanner(std::string_view text) : text_{text} {}

    JsonFile scan(const source::JsonValue& root) {
        JsonFile file{.before = std::string{filler()}};
        file.root = value(root);
        file.after = text_.substr(at_);
        return file;
    }

private:
    std::string_view since(std::size_t start) const { return text_.substr(start, at_ - start); }
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    void skip_to(std::size_t place) { at_ = std::min(place, text_.size()); }

    bool skip_comment() {
        if (next() != '/') return false;
        skip_to(text_[at_ + 1] == '/' ? text_.find('\n', at_) : text_.find("*/", at_ + 2) + 2);
        ++ornaments_;
        return true;
    }

    std::string_view space() {
        const std::size_t start = at_;
        skip_to(text_.find_first_not_of(blanks, at_));
        if (const std::size_t line_end = since(start).rfind('\n'); line_end != std::string_view::npos) {
            indent_ = since(start).size() - line_end - 1;
            ++ornaments_;
        }
        return since(start);
    }

    /// Space and comments.
    std::string_view filler() {
        const std::size_t start = at_;
        do space();
        while (skip_comment());
        return since(start);
    }

    /// The comments on the rest of the line, if nothing else is there.
    std::string_view remark() {
        const std::size_t start = at_;
        do skip_to(text_.find_first_not_of(" \t", at_));
        while (skip_comment());
        if (next() != '\n') at_ = start;
        return since(start);
    }

    std::string_view token() {
        const std::size_t start = at_;
        if (next() == '"') {
            while (text_[++at_] != '"') at_ += text_[at_] == '\\' ? 1U : 0U;
            ++at_;
        } else {
            skip_to(text_.find_first_of(",]}/ \t\n", at_));
        }
        return since(start);
    }

    Json value(const source::JsonValue& parsed) {
        if (parsed.as<source::JsonList>() || parsed.as<source::JsonObject>()) return container(parsed);
        JsonNode node{.spelling = std::string{token()}};
        if (const auto* const flag = parsed.as<bool>()) {
            node.kind = Json::Kind::flag;
            node.number = *flag ? 1 : 0;
        } else if (const auto* const number = parsed.as<double>()) {
            node.kind = Json::Kind::number;
            node.number = *number;
        } else if (const auto* const text = parsed.as<std::string>()) {
            node.kind = Json::Kind::text;
            node.text = *text;
        }
        return Json{std::move(node)};
    }

    Json container(const source::JsonValue& parsed) {
        const auto* const list = parsed.as<source::JsonList>();
        const auto* const object = parsed.as<source::JsonObject>();
        const std::size_t count = list ? list->size() : object->size();
        const std::size_t ornaments = ornaments_;
        JsonNode node{.kind = list ? Json::Kind::list : Json::Kind::object};
        ContainerLayout layout{.indent = indent_};
        ++at_;
        if (count > 0) {
            layout.head = remark();
            layout.head += space();
        }
        node.items.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            node.items.push_back(list ? item((*list)[i], nullptr, i == 0, layout.has_trailing_comma)
                                      : item((*object)[i].value, &(*object)[i].key, i == 0, layout.has_trailing_comma));
        }
        layout.tail = filler();
        ++at_;
        layout.is_plain_line = ornaments == ornaments_;
        node.layout = std::make_shared<const ContainerLayout>(std::move(layout));
        return Json{std::move(node)};
    }

    JsonItem item(const source::JsonValue& parsed, const std::string* key, bool is_first, bool& has_comma) {
        ItemLayout layout;
        if (!is_first) layout.space = space();
        layout.comments = filler();
        if (const std::size_t start = at_; key) {
            token();
            filler();
            ++at_;
            filler();
            layout.key = since(start);
        }
        Json made = value(parsed);
        const std::size_t end = at_;
        filler();
        has_comma = next() == ',';
        if (has_comma) layout.gap = since(end);
        at_ = has_comma ? at_ + 1 : end;
        layout.remark = remark();
        return {key ? *key : std::string{}, std::move(made), std::make_shared<const ItemLayout>(std::move(layout))};
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t indent_ = 0;
    std::size_t ornaments_ = 0;  ///< How many line ends and comments have gone by.
};

}  // namespace

Result<JsonFile> read_json(std::string_view bytes, std::string_view name) {
    source::Diagnostics diagnostics{std::string{name}};
    const std::optional<source::JsonValue> parsed = source::parse_json(bytes, diagnostics);
    if (!parsed || diagnostics.failed()) return Error{ErrorCode::wrong_format, to_string(diagnostics.all().front())};
    JsonFile file = LayoutScanner{*source::decode_text(bytes, diagnostics)}.scan(*parsed);
    file.has_byte_order_mark = bytes.starts_with("\xEF\xBB\xBF");
    file.has_carriage_returns = bytes.find('\r') < bytes.find('\n');
    return file;
}

}  // namespace wend::editor
