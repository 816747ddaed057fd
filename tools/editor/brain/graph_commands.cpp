#include "graph_commands.hpp"

#include <numeric>

#include <wend/editor/json/numbers.hpp>

#include "chances.hpp"
#include "renaming.hpp"

namespace wend::editor {
namespace {

/// The key under which a page lists members of that type, or nothing if it has no such.
std::string_view list_for(const Element& page, Piece type) {
    if (page.kind == "machine" && type == Piece::state) return "machine";
    if (page.kind == "htn" && type == Piece::task) return "htn";
    if (page.kind == "goap" && (type == Piece::action || type == Piece::want))
        return type == Piece::want ? "wants" : "goap";
    return page.type == Piece::bayes && type == Piece::bayes_variable && !page.json["file"] ? "variables" : "";
}

std::string card_key(Piece type, std::string_view name) {
    return (type == Piece::want ? "want " : "") + std::string{name};
}

Address positions_of(const BrainView& brain, const Element& page) {
    return Address{} / "layout" / brain.layout_key(page);
}

Json pinned(const Diagram& diagram, const std::set<std::string>& moved = {}, Vec2 by = {}) {
    Json positions = Json::object();
    for (const Card& card : diagram.cards) {
        const Vec2 corner = card.box.min + (moved.contains(card.key) ? by : Vec2{});
        positions = positions.with(card.key, json_of({std::round(corner.x), std::round(corner.y)}));
    }
    return positions;
}

Json renamed_in(const Json& names, std::string_view from, std::string_view to) {
    const auto rename = [&](const Json& name) -> Json { return name.text() != from ? name : to.empty() ? Json{} : to; };
    return names.is_list() ? names.with_each_item([&](std::size_t, const Json& name) { return rename(name); })
                           : rename(names);
}

Json with_transitions_renamed(const Json& owner, std::string_view key, std::string_view from, std::string_view to) {
    const Json list = owner[key].with_each_item([&](std::size_t, const Json& old) {
        const Json one =
            old.with("to", renamed_in(old["to"], from, to)).with("else", renamed_in(old["else"], from, to));
        return one["to"] || one["else"] || one.is(old) ? one : Json{};
    });
    return owner.with(key, list.size() > 0 || list.is(owner[key]) ? list : Json{});
}

/// One member, after another of its graph has been renamed.
Json following(Piece type, const Json& member, std::string_view from, std::string_view to) {
    if (type == Piece::state) return with_transitions_renamed(member, "transitions", from, to);
    if (type == Piece::task) {
        return member.with("methods", member["methods"].with_each_item([&](std::size_t, const Json& method) {
            const Json steps = renamed_in(method["do"], from, to);
            return method.with("do", steps || !method["do"] ? steps : Json::list());
        }));
    }
    return member.with("parents", renamed_in(member["parents"], from, to));
}

}  // namespace

Edit add_member(const BrainView& brain, const Element& page, Piece type, const Json& member,
                std::optional<Vec2> corner) {
    const std::string_view key = list_for(page, type);
    if (key.empty()) return {"Add", brain.root()};
    const Json& list = page.json[key];
    const std::string name = unused_in(list, member["name"].text(), type == Piece::bayes_variable ? '_' : ' ');
    Json root = brain.root().with(page.address / key, list.appended(member.with("name", name)));
    if (corner)
        root = root.with(positions_of(brain, page),
                         pinned(diagram_of(brain, page))
                             .with(card_key(type, name), json_of({std::round(corner->x), std::round(corner->y)})));
    return {"Add " + name, root, Selection{page.address / key / list.size()}};
}

Edit add_definition(const BrainView& brain, Piece type) {
    const auto [key, name, text] =
        type == Piece::part    ? std::tuple{"parts", "part", R"({"do": "idle"})"}
        : type == Piece::order ? std::tuple{"orders", "order", R"({"do": "idle"})"}
        : type == Piece::bayes ? std::tuple{"bayes", "belief", R"({"variables": [{"name": "cause", "table": 0.5}]})"}
        : type == Piece::fuzzy
            ? std::
                  tuple{"fuzzy", "mood",
                        R"({"inputs": [{"name": "distance", "range": [0, 20], "sets": {"near": ["ramp", 10, 2], "far": ["ramp", 5, 18]}}],
"outputs": [{"name": "urge", "sets": {"low": 0, "high": 1}}], "rules": ["if distance is near then urge is high", "if distance is far then urge is low"]})"}
            : std::tuple{"neural", "pilot", R"({"inputs": ["ahead"], "hidden": [4], "outputs": ["turn"]})"};
    const Json& list = brain.root()[key];
    const Json made = laid_out_afresh(read_json(text)->root).inserted(0, unused_in(list, name, '_'), "name");
    return {"Add " + std::string{name}, set_key(brain, {}, key, list.appended(made)).root,
            Selection{Address{} / key / list.size()}};
}

Edit add_transition(const BrainView& brain, const Address& owner) {
    const Element* const from = brain.find(owner);
    if (!from || (from->type != Piece::state && from->kind != "machine")) return {"Add transition", brain.root()};
    const Address list = owner / (from->type == Piece::state ? "transitions" : "any");
    const Json& old = brain.root().at(list);
    const Json made = Json::object({{"if", from->json["do"] ? "done" : "false"}, {"to", "remain"}});
    return {"Add transition", brain.root().with(list, old.appended(made)), Selection{list / old.size()}};
}

Edit connect(const BrainView& brain, const Address& from, const Address& to) {
    const Element* const start = brain.find(from);
    const Element* const end = brain.find(to);
    Edit edit{"Link", brain.root()};
    if (!start || !end || end->name().empty() || end->is_locked) return edit;
    const Json name = end->name();
    if (end->type == Piece::state && start->type == Piece::transition)
        return {edit.label, edit.root.with(from / "to", name), Selection{from}};
    if (end->type == Piece::state) {
        edit = add_transition(brain, from);
        if (edit.selection) edit.root = edit.root.with(edit.selection->front() / "to", from == to ? "restart" : name);
    } else if (end->type == Piece::task && start->type == Piece::method) {
        edit = insert_node(brain, {from}, name);
    } else if (end->type == Piece::task && start->json["methods"]) {
        const Json& methods = start->json["methods"];
        const bool is_blank = methods.size() == 1 && methods[std::size_t{0}]["do"] == Json::list();
        const Address method = from / "methods" / (is_blank ? 0 : methods.size());
        edit = {edit.label, edit.root.with(method / "do", Json::list({name})), Selection{method}};
    } else if (end->type == Piece::bayes_variable && start->type == Piece::bayes_variable && from != to &&
               unused_in(end->json["parents"], start->name()) == start->name()) {
        edit = {edit.label, edit.root.with(to, with_parents(*end, end->json["parents"].appended(start->name()))),
                Selection{to}};
    }
    return edit;
}

Edit move_cards(const BrainView& brain, const Element& page, const Diagram& diagram, const std::set<std::string>& keys,
                Vec2 by) {
    return {"Move cards", brain.root().with(positions_of(brain, page), pinned(diagram, keys, by))};
}

Edit tidy_up(const BrainView& brain, const Element& page) {
    const Json root = brain.root().with(positions_of(brain, page), {});
    return {"Tidy up", root["layout"].size() > 0 ? root : root.with("layout", {})};
}

Json with_member_renamed(const BrainView& brain, const Json& root, const Element& member, std::string_view to) {
    const Element& page = *member.parent;
    const std::string_view key = list_for(page, member.type);
    const std::string_view from = member.name();
    if (key.empty() || from.empty()) return root;
    Json graph = root.at(page.address);
    graph = graph.with(key, graph[key].with_each_item([&](std::size_t, const Json& other) {
        const Element* const child = page.child(Piece::bayes_variable, other["name"].text());
        if (child && to.empty() && other["parents"].holds(from))
            return with_parents(*child, renamed_in(other["parents"], from, to));
        return following(member.type, other, from, to);
    }));
    if (member.type == Piece::state) {
        graph = with_transitions_renamed(graph, "any", from, to).with("start", renamed_in(graph["start"], from, to));
        graph = graph.with("global", following(member.type, graph["global"], from, to));
    }

    const std::string own = brain.layout_key(page);
    Json layout = root["layout"];
    const std::string old_key = card_key(member.type, from);
    layout = layout.with(
        own, to.empty() ? layout[own].with(old_key, {}) : layout[own].renamed(old_key, card_key(member.type, to)));
    return with_pages_moved(root.with(page.address, graph).with("layout", layout), own + '/' + std::string{from},
                            to.empty() ? "" : own + '/' + std::string{to});
}

std::string copy_elements(const BrainView& brain, const Selection& selection) {
    Json lists;
    const Address* last = nullptr;
    for (const Address& address : selection) {
        const Element* const element = brain.find(address);
        if (!element || !element->parent || (last && address.is_in(*last))) continue;
        last = &address;
        const std::string_view key = element->type == Piece::node ? "nodes" : list_for(*element->parent, element->type);
        if (!key.empty()) lists = lists.with(key, lists[key].appended(element->json));
    }
    return to_text(lists);
}

std::optional<Edit> paste_elements(const BrainView& brain, std::string_view text, const Element& page,
                                   const Address& target) {
    const Result<JsonFile> lists = read_json(text);
    if (!lists) return std::nullopt;
    Edit edit{"Paste", brain.root(), Selection{}};
    for (const Piece type : {Piece::state, Piece::task, Piece::action, Piece::want, Piece::bayes_variable}) {
        const std::string_view key = list_for(page, type);
        Json coming = lists->root[key];
        // Those that are copied together lead to one another's copies.
        for (std::size_t i = 0; coming.is_list() && i < coming.size(); ++i) {
            const std::string old{coming[i]["name"].text()};
            if (!old.empty() && unused_in(page.json[key], old) == old) continue;
            std::vector<Json> names;
            for (const JsonItem& other : coming.items()) names.push_back(other.value["name"]);
            std::erase(names, Json{});
            const std::string name = unused_in(page.json[key].extended(names), old.empty() ? "copy" : old,
                                               type == Piece::bayes_variable ? '_' : ' ');
            coming = coming.with(Address{} / i / "name", name).with_each_item([&](std::size_t, const Json& one) {
                return old.empty() ? one : following(type, one, old, name);
            });
        }
        for (const JsonItem& item : coming.is_list() ? coming.items() : std::span<const JsonItem>{}) {
            edit.selection->push_back(page.address / key / edit.root.at(page.address / key).size());
            edit.root = edit.root.with(edit.selection->back(), item.value);
        }
    }
    Drop drop{target};
    for (const JsonItem& node : lists->root["nodes"].items()) {
        const Edit inserted = insert_node(BrainView{edit.root}, drop, node.value);
        if (!inserted.selection) break;
        edit = {edit.label, inserted.root, inserted.selection};
        drop = {inserted.selection->front(), Drop::Place::after};
    }
    return edit.selection->empty() ? std::nullopt : std::optional{edit};
}

}  // namespace wend::editor
