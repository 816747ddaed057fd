#pragma once

#include <memory>
#include <optional>
#include <span>

#include <wend/base/function_ref.hpp>

#include "address.hpp"

namespace wend::editor {

struct JsonNode;
struct JsonItem;
struct ItemLayout;

/// A JSON value that never changes, and remembers how it was written, comments and all. An edit gives a new value that
/// shares whatever it did not touch, so a copy is a pointer, and so is a step of undo.
///
/// Nothing here fails on a value of the wrong kind, since a designer must be able to open a wrong file to mend it. Such
/// a value reads as absent, and an edit replaces it.
class Json {
public:
    enum class Kind : std::uint8_t { absent, null, flag, number, text, list, object };

    Json() = default;
    Json(bool flag);
    Json(double number);
    Json(std::string_view text);
    Json(const std::string& text) : Json{std::string_view{text}} {}
    Json(const char* text) : Json{std::string_view{text}} {}
    explicit Json(JsonNode node);

    static Json list(std::span<const Json> items = {});
    static Json list(std::initializer_list<Json> items) { return list(std::span{items}); }
    /// Members that are absent are left out.
    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});

    Kind kind() const;
    /// A null counts as absent, as in all of Wend's files.
    explicit operator bool() const { return kind() > Kind::null; }
    bool is_text() const { return kind() == Kind::text; }
    bool is_list() const { return kind() == Kind::list; }
    bool is_object() const { return kind() == Kind::object; }

    std::optional<bool> flag() const;
    std::optional<double> number() const;
    std::string_view text() const;
    /// Those of a list or an object.
    std::span<const JsonItem> items() const;
    std::size_t size() const;
    /// Whether any of them equals `value`.
    bool holds(const Json& value) const;

    const Json& operator[](std::string_view key) const;
    const Json& operator[](std::size_t index) const;
    const Json& at(const Step& step) const;
    const Json& at(const Address& address) const;

    /// An absent value removes what is there. Whatever is missing on the way is made, and what is new goes last.
    Json with(const Address& address, const Json& value) const;
    Json with(std::string_view key, const Json& value) const { return with(Address{} / key, value); }
    /// A key is for an object, and none for a list. An absent value changes nothing.
    Json inserted(std::size_t index, Json value, std::optional<std::string_view> key = {}) const;
    Json appended(Json value) const { return inserted(size(), std::move(value)); }
    Json extended(std::span<const Json> more) const;
    /// The item takes its comments along.
    Json reordered(std::size_t from, std::size_t to) const;
    Json renamed(std::string_view key, std::string_view to) const;

    /// These two replace many values with what `change` makes of each, and copy nothing twice. An address that lies in
    /// another of them is passed over.
    Json with_each(const Selection& addresses, FunctionRef<Json(const Address&, const Json&)> change) const;
    Json with_each_item(FunctionRef<Json(std::size_t, const Json&)> change) const;

    /// Whether no edit lies between the two.
    bool is(const Json& other) const { return node_ == other.node_; }
    /// By meaning, and the order of keys.
    bool operator==(const Json& other) const;

    /// For reading and writing text. It must not be absent.
    const JsonNode& node() const { return *node_; }

private:
    std::shared_ptr<const JsonNode> node_;
};

struct JsonItem {
    std::string key;
    Json value;
    std::shared_ptr<const ItemLayout> layout;  ///< Null, unless it was read from text.
};

}  // namespace wend::editor
