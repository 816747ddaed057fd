#include "document.hpp"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

#include "../tiled/xml.hpp"

namespace wend::source {

std::vector<Node> Node::items() const {
    std::vector<Node> items;
    if (!value_) return items;
    if (!value_->as<JsonList>()) fail(quote(key_) + " should be a list");
    for (const JsonValue& item : *value_->as<JsonList>()) items.emplace_back(&item, *document_, key_);
    return items;
}

std::vector<std::pair<std::string_view, Node>> Node::members() const {
    std::vector<std::pair<std::string_view, Node>> members;
    if (!value_) return members;
    if (!value_->as<JsonObject>()) fail(quote(key_) + " should be an object");
    for (const JsonMember& member : *value_->as<JsonObject>()) {
        members.emplace_back(member.key, Node{&member.value, *document_, member.key});
    }
    return members;
}

std::string Node::text() const {
    if (!value_) return {};
    return value_->as<std::string>() ? *value_->as<std::string>() : to_json(*value_);
}

double Node::number(double otherwise) const {
    if (!value_) return otherwise;
    if (const auto* number = value_->as<double>()) return *number;
    const std::string whole = text();
    const std::string_view digits = trim(whole);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || end != digits.data() + digits.size() || !std::isfinite(number)) {
        fail(fmt::format("{} is {}, which is not a number", quote(key_), quote(whole)));
    }
    return number;
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most, std::int64_t otherwise) const {
    if (!value_) return otherwise;
    const double value = number();
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        fail(fmt::format("{} is {}; it should be a whole number from {} to {}", quote(key_), value, least, most));
    }
    return static_cast<std::int64_t>(value);
}

bool Node::flag() const {
    const std::string word = lower_case(text());
    return word == "true" || word == "1";
}

double Node::size(std::string_view key) const {
    const Node member = (*this)[key];
    if (member.number() <= 0) (member ? member : *this).fail(quote(key) + " should be a number above 0");
    return member.number();
}

void Node::fail(std::string message) const {
    Diagnostics said{document_->path};
    said.error(line(), std::move(message));
    document_->diagnostics->adopt(said);
    throw Unreadable{};
}

const Document& Documents::parse(std::string path, std::string_view bytes) {
    Diagnostics said{path};
    std::optional<JsonValue> value = parse_document(bytes, said);
    diagnostics_.adopt(said);
    if (!value || said.failed()) throw Unreadable{};
    return documents_.emplace_back(Document{std::move(path), std::move(*value), &diagnostics_});
}

const Document& Documents::open(const std::string& path) {
    reading_.files.push_back(path);
    const Result<std::string> bytes = read_text(reading_, path, limits::file_bytes);
    if (bytes) return parse(path, *bytes);
    diagnostics_.error(0, bytes.error().message);
    throw Unreadable{};
}

const Document& Documents::follow(const Node& reference, std::string_view noun) {
    std::string path = path_beside(reference.document().path, reference.text());
    const auto known = std::ranges::find(documents_, path, &Document::path);
    if (known != documents_.end()) return *known;

    const Result<std::string> bytes = read_text(reading_, path, limits::file_bytes);
    (bytes ? reading_.files : reading_.absent).push_back(path);
    if (!bytes)
        reference.fail(fmt::format("the {} {} is needed: {}", noun, quote(reference.text()), bytes.error().message));
    return parse(std::move(path), *bytes);
}

std::optional<JsonValue> parse_document(std::string_view bytes, Diagnostics& diagnostics) {
    const std::optional<std::string> text = decode_text(bytes, diagnostics);
    if (!text) return std::nullopt;
    if (trim(*text).empty()) {
        diagnostics.error(0, "the file is empty; save it again from its editor");
        return std::nullopt;
    }
    return trim(*text).starts_with('<') ? parse_tiled_xml(*text, diagnostics) : parse_json(*text, diagnostics);
}

std::string path_beside(std::string_view file, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    return text_of((native(file).parent_path() / native(relative)).lexically_normal());
}

}  // namespace wend::source
