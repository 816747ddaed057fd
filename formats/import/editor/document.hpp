#pragma once

#include <deque>
#include <span>

#include <wend/source/json.hpp>

#include "../read_level.hpp"

namespace wend::source {

/// Thrown once the reason is in the diagnostics. An editor wrote the file, so after one fault the rest means little.
struct Unreadable {};

struct Document;

/// A value of a document. One that is missing reads as empty, and one of the wrong type is a fault. Numbers and flags
/// may be written as text, as XML has them.
class Node {
public:
    Node() = default;
    Node(const JsonValue* value, const Document& document, std::string_view key = {})
        : value_{value && !value->as<std::nullptr_t>() ? value : nullptr}, document_{&document}, key_{key} {}

    explicit operator bool() const { return value_ != nullptr; }
    const JsonValue& value() const { return *value_; }
    const Document& document() const { return *document_; }
    int line() const { return value_ ? value_->line : 0; }

    Node operator[](std::string_view key) const { return {value_ ? value_->find(key) : nullptr, *document_, key}; }
    std::vector<Node> items() const;
    std::vector<std::pair<std::string_view, Node>> members() const;

    std::string text() const;
    double number(double otherwise = 0) const;
    /// A whole number from `least` to `most`.
    std::int64_t integer(std::int64_t least, std::int64_t most, std::int64_t otherwise = 0) const;
    bool flag() const;
    /// The member `key`, which must be a positive number.
    double size(std::string_view key) const;

    [[noreturn]] void fail(std::string message) const;

private:
    const JsonValue* value_ = nullptr;
    const Document* document_ = nullptr;
    std::string_view key_;
};

struct Document {
    std::string path;
    JsonValue value;
    Diagnostics* diagnostics = nullptr;

    Node root() const { return {&value, *this}; }
};

/// The files that one source needs, each read once, in JSON or in Tiled's XML.
class Documents {
public:
    Documents(Reading& reading, Diagnostics& diagnostics) : reading_{reading}, diagnostics_{diagnostics} {}

    const Document& parse(std::string path, std::string_view bytes);
    const Document& open(const std::string& path);
    /// The file that `reference` names, relative to the document that it is in. `noun` says what it should be.
    const Document& follow(const Node& reference, std::string_view noun);

private:
    Reading& reading_;
    Diagnostics& diagnostics_;
    std::deque<Document> documents_;
};

/// JSON, or XML laid out as Tiled's JSON.
std::optional<JsonValue> parse_document(std::string_view bytes, Diagnostics& diagnostics);

/// `relative`, which may have backslashes, as a path from wherever `file` is given from.
std::string path_beside(std::string_view file, std::string relative);

}  // namespace wend::source
