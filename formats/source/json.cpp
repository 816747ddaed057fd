#include "json.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "describe.hpp"
#include "limits.hpp"
#include "text.hpp"

namespace wend::source {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

int count_line_ends(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

/// Turns comments and trailing commas into spaces, which leaves strict JSON and moves no value from its line.
bool make_strict(std::string& text, Diagnostics& diagnostics) {
    std::size_t comma = nowhere;  // one that follows a value, and that nothing has followed yet
    char last = ',';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view{text}.substr(at);
        if (rest.starts_with("//")) {
            std::ranges::fill_n(&text[at], std::ssize(rest.substr(0, rest.find('\n'))), ' ');
        } else if (rest.starts_with("/*")) {
            const std::size_t end = rest.find("*/", 2);
            if (end == nowhere) {
                diagnostics.error(1 + count_line_ends({text.data(), at}), "this comment never ends; close it with */");
                return false;
            }
            std::ranges::replace_if(std::span{&text[at], end + 2}, [](char letter) { return letter != '\n'; }, ' ');
        }

        const char letter = text[at];
        if (letter == ' ' || letter == '\t' || letter == '\n') continue;
        if ((letter == ']' || letter == '}') && comma != nowhere) text[comma] = ' ';
        comma = letter == ',' && std::string_view{"[{,:"}.find(last) == nowhere ? at : nowhere;
        last = letter;
        if (letter == '"') {
            while (++at < text.size() && text[at] != '"') at += text[at] == '\\' ? 1U : 0U;
        }
    }
    return true;
}

/// An input iterator that shows how far the parser has read, which nlohmann-json tells only of an error.
struct Tracker {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    int* line = nullptr;  ///< Of the last character read. A number is known by reading one past it, perhaps its "\n".
    bool after_line_end = false;

    const char& operator*() const { return *at; }
    bool operator==(const Tracker& other) const { return at == other.at; }
    Tracker& operator++() {
        if (after_line_end) ++*line;
        after_line_end = *at++ == '\n';
        return *this;
    }
};

/// Builds the document from the events of nlohmann-json's SAX parser. Returning false stops the parser.
class Builder {
public:
    Builder(std::string_view text, Diagnostics& diagnostics) : text_{text}, diagnostics_{diagnostics} {}

    std::optional<JsonValue> build() {
        const Tracker begin{text_.data(), &line_};
        const Tracker end{text_.data() + text_.size()};
        if (!nlohmann::json::sax_parse(begin, end, this)) return std::nullopt;
        return std::move(root_);
    }

    bool null() { return add({nullptr}); }
    bool boolean(bool value) { return add({value}); }
    bool number_integer(std::int64_t value) { return add({static_cast<double>(value)}); }
    bool number_unsigned(std::uint64_t value) { return add({static_cast<double>(value)}); }
    bool number_float(double value, const std::string& /*spelling*/) { return add({value}); }
    bool string(const std::string& value) { return add({value}); }
    static bool binary(const nlohmann::json::binary_t& /*never_in_text*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open({JsonList{}}); }
    bool start_object(std::size_t /*size*/) { return open({JsonObject{}}); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }

    bool key(const std::string& name) {
        const auto [first, is_new] = open_.back().key_lines.emplace(name, line_);
        if (!is_new) {
            diagnostics_.error(line_, fmt::format("{} is already given in this object, on line {}; keep one of them",
                                                  quote(name), first->second));
        }
        std::get<JsonObject>(open_.back().value->data).push_back({.key = name, .line = line_});
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/, const nlohmann::json::exception& error) {
        diagnostics_.error(line_, explain(error.what(), read));
        return false;
    }

private:
    /// A list or an object whose end is yet to come. Its parent cannot grow meanwhile, so the pointer stays good.
    struct Open {
        JsonValue* value = nullptr;
        std::map<std::string, int> key_lines;
    };

    JsonValue& next_slot() {
        if (open_.empty()) return root_;
        auto& parent = open_.back().value->data;
        if (auto* list = std::get_if<JsonList>(&parent)) return list->emplace_back();
        return std::get<JsonObject>(parent).back().value;
    }

    bool add(JsonValue value) {
        if (++values_ > limits::json_values) {
            diagnostics_.error(line_, fmt::format("the file has more than {} values; split it", limits::json_values));
            return false;
        }
        value.line = line_;
        latest_ = &(next_slot() = std::move(value));
        return true;
    }

    bool open(JsonValue empty) {
        if (open_.size() == limits::json_depth) {
            diagnostics_.error(
                line_, fmt::format("lists and objects nest more than {} deep here; flatten them", limits::json_depth));
            return false;
        }
        if (!add(std::move(empty))) return false;
        open_.push_back({latest_});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    /// Puts the parser's complaint, made after `read` bytes, in a designer's words.
    std::string explain(std::string_view complaint, std::size_t read) const {
        // Only the parser's own words are searched, and not the stretch of the file that it quotes between them.
        const std::string_view cause = complaint.substr(0, complaint.find("; last read"));
        const auto says = [&](std::string_view words) { return cause.find(words) != nowhere; };

        if (values_ == 0 && trim(text_).empty()) return "the file is empty; it should hold a JSON object";
        if (read > text_.size() && !open_.empty()) return fmt::format("the file ends too soon; close {}", innermost());

        const std::string_view remedy = [&]() -> std::string_view {
            if (values_ == 0) return "the file should start with {";
            if (open_.empty()) return "the document has already ended; look for a stray bracket";
            if (says("overflow")) return "the number is too large; make it smaller";
            if (says("invalid number")) return "write numbers like 3, -0.5 or 1e6";
            if (says("U+000A")) return "close the text with \" on the line where it starts, or write \\n";
            if (says("invalid string")) return R"(in text, write \\ for a backslash, \t for a tab and \" for a quote)";
            if (says("parsing object key")) return "a key belongs here, in straight double quotes";
            if (says("parsing object separator")) return "put a colon after the key";
            if (says("invalid literal")) return "write true, false, null, a number like 0.5, or text in double quotes";
            if (says("parsing value")) return "a value belongs here";
            return {};
        }();
        const std::string place = fmt::format("this is not valid JSON, at {}", excerpt(std::min(read, text_.size())));
        if (remedy.empty()) return fmt::format("{}; put a comma before it, or close {}", place, innermost());
        return fmt::format("{}; {}", place, remedy);
    }

    std::string innermost() const {
        const JsonValue& value = *open_.back().value;
        const bool is_list = value.as<JsonList>() != nullptr;
        return fmt::format("the {} of line {} with {}", is_list ? "list" : "object", value.line, is_list ? ']' : '}');
    }

    /// The last few characters of the line, up to the one that holds byte `read - 1`.
    std::string excerpt(std::size_t read) const {
        constexpr std::size_t most_shown = 30;
        const auto within_character = [this](std::size_t at) {
            return at < text_.size() && (text_[at] & 0xC0) == 0x80;
        };
        while (within_character(read)) ++read;
        std::size_t start = read - std::min(read, most_shown);
        while (within_character(start)) ++start;
        const std::string_view shown = trim(text_.substr(start, read - start));
        return fmt::format("`{}`", trim(shown.substr(shown.rfind('\n') + 1)));
    }

    std::string_view text_;
    Diagnostics& diagnostics_;
    int line_ = 1;
    std::size_t values_ = 0;
    JsonValue root_;
    JsonValue* latest_ = nullptr;
    std::vector<Open> open_;
};

struct Writer {
    std::string text;

    void operator()(std::nullptr_t) { text += "null"; }
    void operator()(bool value) { text += value ? "true" : "false"; }
    void operator()(double value) { text += fmt::format("{}", value); }
    void operator()(const std::string& value) {
        text += nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    void operator()(const JsonList& list) {
        text += '[';
        for (const JsonValue& item : list) {
            if (&item != list.data()) text += ',';
            std::visit(*this, item.data);
        }
        text += ']';
    }
    void operator()(const JsonObject& object) {
        text += '{';
        for (const JsonMember& member : object) {
            if (&member != object.data()) text += ',';
            (*this)(member.key);
            text += ':';
            std::visit(*this, member.value.data);
        }
        text += '}';
    }
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view key) const {
    const auto* object = as<JsonObject>();
    if (!object) return nullptr;
    const auto member = std::ranges::find(*object, key, &JsonMember::key);
    return member == object->end() ? nullptr : &member->value;
}

std::optional<JsonValue> parse_json(std::string_view bytes, Diagnostics& diagnostics) {
    std::optional<std::string> text = decode_text(bytes, diagnostics);
    if (!text || !make_strict(*text, diagnostics)) return std::nullopt;
    return Builder{*text, diagnostics}.build();
}

std::string to_json(const JsonValue& value) {
    Writer writer;
    std::visit(writer, value.data);
    return std::move(writer.text);
}

}  // namespace wend::source
