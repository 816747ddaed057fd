#include "renaming.hpp"

#include <array>

#include <wend/source/expression.hpp>

#include "statements.hpp"

namespace wend::editor {
namespace {

bool holds_no_expression(std::string_view key) {
    constexpr std::array<std::string_view, 22> keys{"name",   "to",         "start",   "colour", "color",   "message",
                                                    "type",   "registry",   "file",    "rules",  "layout",  "mode",
                                                    "force",  "otherwise",  "search",  "inputs", "outputs", "variables",
                                                    "hidden", "activation", "$schema", "once"};
    return std::ranges::count(keys, key) > 0;
}

bool lists_one_named(const Json& list, std::string_view name) {
    return std::ranges::any_of(list.items(), [&](const JsonItem& item) {
        return item.value.text() == name || item.value["name"].text() == name;
    });
}

/// `tasks` are those of the HTN that it is in: a step that names one is no expression.
Json with_word_changed(const Json& json, Rewording change, const Json& tasks = {}) {
    if (json.is_text()) {
        const std::string renamed = with_word_renamed(json.text(), change);
        return renamed == json.text() || lists_one_named(tasks, json.text()) ? json : renamed;
    }
    if (json["do"] && (lists_one_named(json["parameters"], change.from) || lists_one_named(json["keys"], change.from)))
        change.is_shadowed = true;
    return json.with_each_item([&](std::size_t i, const Json& item) {
        const std::string& key = json.items()[i].key;
        const bool is_state_or_message = item.is_text() && (key == "on" || (key == "else" && !json["then"]));
        if (holds_no_expression(key) || is_state_or_message) return item;
        return with_word_changed(item, change,
                                 key == "htn"                                     ? item
                                 : key.empty() || key == "methods" || key == "do" ? tasks
                                                                                  : Json{});
    });
}

}  // namespace

Json with_key_renamed(const Json& owner, std::string_view from, std::string_view to) {
    Json renamed = with_word_changed(owner, {from, to});
    // An input that is given no source is the key of its own name.
    for (const std::string_view list : {"fuzzy", "neural"}) {
        renamed = renamed.with(list, renamed[list].with_each_item([&](std::size_t, const Json& model) {
            if (!lists_one_named(model["inputs"], from) || model["from"][from]) return model;
            return model.with(Address{} / "from" / from, source::spell_word(to));
        }));
    }
    return renamed;
}

Json with_part_renamed(const Json& root, std::string_view from, std::string_view to) {
    return with_word_changed(root, {.from = from, .to = to, .is_called = true});
}

Json with_pages_moved(const Json& root, std::string_view from, std::string_view to) {
    Json layout = root["layout"];
    for (const JsonItem& item : root["layout"].items()) {
        if (from.empty() || (item.key != from && !item.key.starts_with(std::string{from} + '/'))) continue;
        layout = to.empty() ? layout.with(item.key, {})
                            : layout.renamed(item.key, std::string{to} + item.key.substr(from.size()));
    }
    return root.with("layout", layout);
}

}  // namespace wend::editor
