#pragma once

#include <set>

#include "forest.hpp"

namespace wend::source::trees {

/// The keys that one tree names.
struct KeysUsed {
    std::set<std::string> own;
    std::set<std::string> outer;  ///< With @.
};

/// One node's ports and children, on their way to a node of a brain.
class TreeNode {
public:
    TreeNode(const Element& element, KeysUsed& keys, Diagnostics& diagnostics);

    /// Its tag; or for the likes of `<Action>`, its ID.
    const std::string& type() const { return type_; }
    const Element& element() const { return element_; }
    void error(std::string_view problem) const;
    void warn(std::string_view problem) const;

    /// Each of these counts the port as known. One that is empty is taken to be missing.
    std::string text(std::string_view port);
    /// As an expression: a key, or else a literal. With no `otherwise`, it must be there.
    std::string value(std::string_view port, std::optional<std::string_view> otherwise = {});
    /// Likewise, but a literal must be a whole number, which is then divided by `scale`.
    JsonValue count(std::string_view port, std::optional<double> otherwise = {}, double scale = 1);
    bool flag(std::string_view port, bool otherwise);
    /// A script, whose keys are noted.
    std::string script(std::string_view port);
    /// A status, as a brain spells it.
    std::string status(std::string_view port);
    /// `name` may start with @.
    std::string key(std::string_view name);
    /// The key in `{key}`, if the port has one.
    std::optional<std::string> key_in(std::string_view port);

    /// The ports that have not been asked for.
    std::vector<std::string> other_ports() const;
    bool has_children(std::size_t least, std::size_t most) const;

    JsonValue json(decltype(JsonValue::data) data) const { return {std::move(data), element_.line}; }
    JsonValue json(const char* text) const { return json(std::string{text}); }
    template <class... Rest>
    JsonValue object(Rest&&... keys_and_values) const {
        JsonValue made = json(JsonObject{});
        add(made, std::forward<Rest>(keys_and_values)...);
        return made;
    }
    template <class Given, class... Rest>
    void add(JsonValue& to, std::string_view key, Given&& value, Rest&&... rest) const {
        JsonObject& members = std::get<JsonObject>(to.data);
        if constexpr (std::is_same_v<std::remove_cvref_t<Given>, JsonValue>) {
            members.push_back({std::string{key}, std::forward<Given>(value), element_.line});
        } else {
            members.push_back({std::string{key}, json(std::forward<Given>(value)), element_.line});
        }
        if constexpr (sizeof...(rest) > 0) add(to, std::forward<Rest>(rest)...);
    }

    JsonList children;

private:
    const Element& element_;
    KeysUsed& keys_;
    Diagnostics& diagnostics_;
    std::string type_;
    std::set<std::string, std::less<>> asked_;
};

/// Whether a name differs from a long one only in case, or by a letter.
bool is_slip_of(std::string_view given, std::string_view meant);

/// Nothing if its type is none of BehaviorTree.CPP's own. One that is not supported is reported.
std::optional<JsonValue> standard_node(TreeNode& node);

}  // namespace wend::source::trees
