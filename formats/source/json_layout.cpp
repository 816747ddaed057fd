#include "json_layout.hpp"

#include <cmath>

#include <fmt/core.h>

#include "json.hpp"

namespace wend::source {
namespace {

constexpr std::size_t line_width = 120;
constexpr std::size_t indent_width = 2;

void begin_line(std::string& out, std::size_t indent) {
    out += '\n';
    out.append(indent, ' ');
}

}  // namespace

JsonText JsonText::raw(std::string json) {
    JsonText made;
    made.width_ = json.size();
    made.open_ = std::move(json);
    return made;
}

JsonText JsonText::number(double value) {
    // "-0" would be read as an integer, and lose its sign.
    return raw(value == 0 && std::signbit(value) ? "-0.0" : fmt::format("{}", value));
}

JsonText JsonText::text(std::string_view value) {
    return raw(to_json({std::string{value}}));
}

JsonText JsonText::list(Flow flow) {
    JsonText made = raw("[");
    made.close_ += ']';
    made.flow_ = flow;
    ++made.width_;
    return made;
}

JsonText JsonText::object() {
    JsonText made = raw("{");
    made.close_ += '}';
    ++made.width_;
    return made;
}

void JsonText::add(JsonText item) {
    width_ += item.width_ + (items_.empty() ? 0 : 2);
    if (flow_ == Flow::stacked && !items_.empty()) width_ += line_width;
    items_.push_back(std::move(item));
}

void JsonText::add(std::string_view key, JsonText value) {
    value.key_ = text(key).open_ + ": ";
    value.width_ += value.key_.size();
    add(std::move(value));
}

std::string JsonText::laid_out() const {
    std::string out;
    write(out, 0);
    return out += '\n';
}

void JsonText::write_flat(std::string& out) const {
    out.append(key_).append(open_);
    for (const JsonText& item : items_) {
        if (&item != items_.data()) out += ", ";
        item.write_flat(out);
    }
    out += close_;
}

void JsonText::write(std::string& out, std::size_t indent) const {
    if (items_.empty() || indent + width_ < line_width) return write_flat(out);

    out.append(key_).append(open_);
    const bool fills_lines = flow_ == Flow::filled && open_ == "[";
    const std::size_t inner = indent + indent_width;
    std::size_t column = line_width;
    for (const JsonText& item : items_) {
        if (fills_lines && column + 1 + item.width_ < line_width) {
            out += ' ';
            ++column;
        } else {
            begin_line(out, inner);
            column = inner;
        }
        item.write(out, inner);
        column += item.width_ + 1;
        if (&item != &items_.back()) out += ',';
    }
    begin_line(out, indent);
    out += close_;
}

}  // namespace wend::source
