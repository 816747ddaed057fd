#include "node_commands.hpp"

#include <wend/editor/json/json_node.hpp>

#include "chances.hpp"
#include "graph_commands.hpp"
#include "renaming.hpp"

namespace wend::editor {
namespace {

bool is_placeholder(const Json& node) {
    return !node || node.text() == "idle";
}

bool is_listed(const Element& element) {
    return element.parent && std::holds_alternative<std::size_t>(element.address.steps.back());
}

/// Where that very value is.
std::optional<Address> whereabouts(const Json& value, const Json& within, const Address& address = {}) {
    if (within.is(value)) return address;
    for (std::size_t i = 0; i < within.size(); ++i) {
        const JsonItem& item = within.items()[i];
        if (!item.value.is(value) && item.value.size() == 0) continue;
        if (auto found = whereabouts(value, item.value, within.is_list() ? address / i : address / item.key))
            return found;
    }
    return std::nullopt;
}

Json added_to_list(const Json& root, const Address& list, const Json& node) {
    const Json& old = root.at(list);
    if (old && !old.is_list()) return root.with(list, Json::list({old, node}));
    return root.with(
        list,
        (old.size() == 1 && is_placeholder(old[std::size_t{0}]) ? old.with(Address{} / 0, {}) : old).appended(node));
}

Json added_to_slot(const Json& root, const Address& slot, const Json& node) {
    if (!is_placeholder(root.at(slot))) return added_to_list(root, slot, node);
    return (root.at(slot) == node ? root.with(slot, {}) : root).with(slot, node);
}

Json with_node(const Json& root, const Element& target, Drop::Place place, const Json& node) {
    if (place == Drop::Place::within && takes_nodes(target)) {
        if (const std::optional<Address> list = target.list()) return added_to_list(root, *list, node);
        if (target.type == Piece::method) return added_to_list(root, target.address / "do", node);
        if (target.type == Piece::state && target.json["actions"] && !target.json["do"])
            return added_to_list(root, target.address / "actions", node);
        const bool needs_then = is_placeholder(target.json["then"]) || target.json["else"];
        return added_to_slot(root, target.address / (target.kind != "if" ? "do" : needs_then ? "then" : "else"), node);
    }
    if (target.type != Piece::node) return root;
    const bool is_after = place != Drop::Place::before;
    const Json& old = root.at(target.address);
    if (is_placeholder(old) && (!is_listed(target) || root.at(target.address.parent()).size() == 1))
        return root.with(target.address, node);
    if (!is_listed(target))
        return root.with(target.address, is_after ? Json::list({old, node}) : Json::list({node, old}));
    const Address list = target.address.parent();
    return root.with(list, root.at(list).inserted(target.address.index() + (is_after ? 1 : 0), node));
}

/// What is to stand where a node has been taken from.
Json vacancy_at(const Json& root, const Address& address) {
    const Json& owner = root.at(address.parent());
    const auto* const key = std::get_if<std::string>(&address.steps.back());
    const Step* const above = address.steps.size() > 2 ? &address.steps[address.steps.size() - 3] : nullptr;
    const auto is_among = [](const Step* step, std::initializer_list<const char*> keys) {
        return step && std::ranges::any_of(keys, [&](const char* one) { return *step == Step{one}; });
    };
    if (key)
        return *key == "else" || (*key == "do" && (is_among(above, {"machine", "htn", "goap"}) ||
                                                   address.parent().steps.back() == Step{"global"}))
                   ? Json{}
                   : "idle";
    const bool may_be_empty =
        address.parent().steps.back() == Step{"actions"} ||
        (address.steps.size() > 3 && is_among(&address.steps[address.steps.size() - 4], {"methods"}));
    return owner.size() > 1 || may_be_empty ? Json{} : "idle";
}

}  // namespace

JsonFile new_brain(BrainKind kind) {
    constexpr std::array roots{"\"machine\": []", "\"mode\": \"reactive\",\n    \"selector\": [\"idle\"]",
                               R"("htn": [{"name": "live", "methods": [{"do": []}]}])",
                               "\"wants\": [],\n    \"goap\": []"};
    return *read_json(std::string{"{\n  \"version\": 1,\n  \"think_interval\": 0.1,\n  \"root\": {\n    "} +
                      roots[static_cast<std::size_t>(kind)] + "\n  }\n}\n");
}

bool takes_nodes(const Element& element) {
    if (element.type == Piece::node) return element.list() || element.kind == "if" || element.kind == "do";
    if (element.type == Piece::task) return !element.json["methods"];
    return element.type == Piece::state || element.type == Piece::method || element.type == Piece::action ||
           element.type == Piece::part || element.type == Piece::order;
}

Edit insert_node(const BrainView& brain, const Drop& drop, const Json& node) {
    const Element* const target = brain.find(drop.target);
    const Json copy{node.node()};  // so that it can be told from any that it was copied from
    Edit edit{"Add node", brain.root()};
    if (target)
        edit.root = target->parent ? with_node(edit.root, *target, drop.place, copy)
                                   : added_to_slot(edit.root, Address{} / "root", copy);
    if (const std::optional<Address> address = whereabouts(copy, edit.root)) edit.selection = {*address};
    return edit;
}

Edit move_node(const BrainView& brain, const Address& address, const Drop& drop) {
    const Element* const node = brain.find(address);
    const Element* const target = brain.find(drop.target);
    if (!node || !target || node->type != Piece::node || drop.target.is_in(address)) return {"Move node", brain.root()};
    if (is_listed(*node) && is_listed(*target) && address.parent() == drop.target.parent() &&
        (drop.place != Drop::Place::within || !takes_nodes(*target)))
        return reorder(brain, address, drop);
    // A token holds its place while the rest shifts about.
    const Json token = Json::object({{"(moved)", true}});
    const Json copy{node->json.node()};
    Json root = with_node(brain.root().with(address, token), *target, drop.place, copy);
    if (!whereabouts(copy, root)) return {"Move node", brain.root()};
    if (const std::optional<Address> left = whereabouts(token, root)) root = root.with(*left, vacancy_at(root, *left));
    return {"Move node", root, Selection{*whereabouts(copy, root)}};
}

Edit remove_elements(const BrainView& brain, const Selection& selection, Removal removal) {
    Edit edit{removal == Removal::cut ? "Cut" : "Delete", brain.root(), Selection{}};
    std::vector<const Element*> doomed;
    for (const Address& address : selection) {
        const Element* const element = brain.find(address);
        if (element && element->parent && !element->is_locked &&
            (doomed.empty() || !address.is_in(doomed.back()->address)))
            doomed.push_back(element);
    }
    // From the last, so that the addresses of the rest stay good.
    for (auto element = doomed.rbegin(); element != doomed.rend(); ++element)
        edit.root = edit.root.with(
            (*element)->address, (*element)->type == Piece::node ? vacancy_at(edit.root, (*element)->address) : Json{});
    if (removal == Removal::cut) return edit;
    for (const Element* element : doomed) {
        if (element->parent->is_graph() && edit.root.at(element->parent->address).is_object())
            edit.root = with_member_renamed(brain, edit.root, *element, {});
        if (element->parent == &brain.brain() && element->type != Piece::node)
            edit.root = with_pages_moved(edit.root, element->name(), {});
    }
    return edit;
}

Edit reorder(const BrainView& brain, const Address& address, int by) {
    const Element* const element = brain.find(address);
    if (!element || element->is_locked || !is_listed(*element)) return {"Reorder", brain.root()};
    const Json& list = brain.root().at(address.parent());
    const auto to = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(address.index()) + by, 0, std::ssize(list) - 1));
    Json root = brain.root().with(address.parent(), list.reordered(address.index(), to));
    // A machine starts in its first state unless it says otherwise.
    if (element->type == Piece::state && !element->parent->json["start"] && std::min(address.index(), to) == 0 &&
        address.index() != to)
        root = root.with(
            element->parent->address,
            root.at(element->parent->address).with("start", {}).inserted(0, list[std::size_t{0}]["name"], "start"));
    return {"Reorder", root, Selection{address.parent() / to}};
}

Edit reorder(const BrainView& brain, const Address& address, const Drop& beside) {
    const int gap = static_cast<int>(beside.target.index()) + (beside.place == Drop::Place::before ? 0 : 1) -
                    static_cast<int>(address.index());
    return reorder(brain, address, gap > 0 ? gap - 1 : gap);
}

Edit set_key(const BrainView& brain, const Address& address, std::string_view key, const Json& value) {
    Edit edit{key == "name" ? "Rename" : "Change " + std::string{key}, brain.root()};
    std::ranges::replace(edit.label, '_', ' ');
    const Element* const element = brain.find(address);
    if (!element || element->is_locked) return edit;
    Json json = brain.root().at(address);
    if (!json.is_object()) json = Json::object({{json.is_list() ? "sequence" : "do", json}});

    // What is short goes before what is long, where a reader will find it.
    const auto is_body = [](const JsonItem& item) {
        return item.key == "do" || item.key == "root" || item.value.size() > 0;
    };
    const auto place = key == "name" ? 0 : std::ranges::find_if(json.items(), is_body) - json.items().begin();
    json = value && json[key].kind() == Json::Kind::absent && key != "layout"
               ? json.inserted(static_cast<std::size_t>(place), value, key)
               : json.with(key, value);
    if (element->type == Piece::bayes_variable && key == "parents") json = with_parents(*element, value);
    if (element->type == Piece::node && json.size() == 1 && json["do"].is_text()) json = json["do"];
    edit.root = edit.root.with(address, json);
    if (key != "name" || element->name().empty() || value.text().empty()) return edit;
    if (element->type == Piece::part) edit.root = with_part_renamed(edit.root, element->name(), value.text());
    if (element->parent == &brain.brain() && element->type != Piece::node)
        edit.root = with_pages_moved(edit.root, element->name(), value.text());
    if (element->parent && element->parent->is_graph())
        edit.root = with_member_renamed(brain, edit.root, *element, value.text());
    return edit;
}

Edit set_statement(const BrainView& brain, const Address& address, const Json& statement) {
    const Json& node = brain.root().at(address);
    const Address where = !node.is_object() ? address
                                            : address / (node["control"]             ? "control"
                                                         : node["if"] && !node["do"] ? "if"
                                                                                     : "do");
    return {"Change statement", brain.root().with(where, statement ? statement : "idle")};
}

Edit set_kind(const BrainView& brain, const Address& address, std::string_view kind) {
    const Element* const node = brain.find(address);
    if (!node || !node->list()) return {"Change kind", brain.root()};
    Json json = node->json.is_list() ? Json::object({{kind, node->json}})
                                     : node->json.renamed(std::get<std::string>(node->list()->steps.back()), kind);
    const bool has_modes = kind == "sequence" || kind == "selector" ||
                           ((kind == "best" || kind == "goals") && json["mode"].text() != "memory");
    return {"Change kind", brain.root().with(address, has_modes ? json : json.with("mode", {}))};
}

std::string unused_in(const Json& list, std::string_view name, char joint) {
    std::string candidate{name};
    const auto has_it = [&](const JsonItem& item) {
        return item.key == candidate || item.value.text() == candidate || item.value["name"].text() == candidate;
    };
    for (int number = 2; std::ranges::any_of(list.items(), has_it); ++number)
        candidate = std::string{name} + joint + std::to_string(number);
    return candidate;
}

}  // namespace wend::editor
