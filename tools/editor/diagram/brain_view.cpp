#include "brain_view.hpp"

#include <array>

#include <wend/editor/json/json_file.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/source/brain.hpp>

namespace wend::editor {
namespace {

constexpr std::array<std::string_view, 7> listing_kinds{"sequence", "selector", "parallel", "random",
                                                        "best",     "goals",    "goal"};

bool is_branching(const Json& json) {
    return json.is_object() || json.is_list();
}

std::string_view kind_of(const Json& node) {
    if (!node.is_object()) return node.is_list() ? "sequence" : "statement";
    for (const std::string_view key : {"machine", "htn", "goap", "control"}) {
        if (node[key]) return key;
    }
    for (const std::string_view key : listing_kinds) {
        if (node[key]) return key;
    }
    if (node["if"]) return node["then"] || is_branching(node["if"]) ? "if" : "statement";
    return node["do"].is_object() ? "do" : node["do"].is_list() ? "sequence" : "statement";
}

}  // namespace

std::string expression_text(const Json& json, std::string_view joint) {
    if (json.is_text()) return std::string{json.text()};
    if (!json.is_list() || !json[std::size_t{0}].is_text()) return to_one_line(json);
    std::string text;
    for (const JsonItem& item : json.items()) {
        const std::string one = expression_text(item.value);
        const bool is_loose = joint == " and " && json.size() > 1 &&
                              (one.find(" or ") != std::string::npos || one.find_first_of("?|") != std::string::npos);
        text.append(text.empty() ? "" : joint).append(is_loose ? '(' + one + ')' : one);
    }
    return text;
}

Json states_of(const Json& variable) {
    return variable["states"] ? variable["states"] : Json::list({"true", "false"});
}

std::string_view Element::slot() const {
    const std::size_t depth = parent ? parent->address.steps.size() : 0;
    const auto* const key = depth < address.steps.size() ? std::get_if<std::string>(&address.steps[depth]) : nullptr;
    return key ? *key : std::string_view{};
}

const Json& Element::statement() const {
    return !json.is_object() ? json : json["do"] ? json["do"] : json["if"];
}

std::optional<Address> Element::list() const {
    if (type != Piece::node) return std::nullopt;
    if (json.is_list()) return address;
    if (kind == "control") return address / "children";
    if (std::ranges::count(listing_kinds, kind) == 0) return std::nullopt;
    return address / (json[kind] ? kind : "do");
}

bool Element::is_graph() const {
    return kind == "machine" || kind == "htn" || kind == "goap" || type == Piece::fuzzy || type == Piece::bayes ||
           type == Piece::neural;
}

const Element* Element::child(Piece of_type, std::string_view named) const {
    const auto found = std::ranges::find_if(
        children, [&](const Element* one) { return one->type == of_type && one->name() == named; });
    return found == children.end() || named.empty() ? nullptr : *found;
}

std::string Element::caption() const {
    if (!name().empty()) return std::string{name()};
    if (type == Piece::state) return slot() == "global" ? "Always" : "State";
    if (type == Piece::method) return "method " + std::to_string(address.index() + 1);
    if (type == Piece::transition) return "Transition";
    if (type != Piece::node) return type == Piece::brain ? "Brain" : "No name";
    if (kind == "statement") return expression_text(statement());
    if (kind == "control") return expression_text(json[kind]);
    if (kind == "if" && !is_branching(json[kind])) return "If " + expression_text(json[kind]);
    return kind == "machine" ? "State machine" : kind == "htn" ? "HTN" : kind == "goap" ? "GOAP" : title_of(kind);
}

BrainView::BrainView(const Json& root, const source::Brain* source) : source_{source} {
    add(nullptr, {}, Piece::brain, root);
    source_ = nullptr;
}

Element& BrainView::add(Element* parent, const Address& address, Piece type, const Json& json) {
    Element& element = *(elements_[address] = std::make_unique<Element>(
                             Element{address, type, json, type == Piece::node ? kind_of(json) : "", parent}));
    element.is_locked = parent && parent->type != Piece::brain &&
                        (parent->is_locked || (parent->type >= Piece::fuzzy && parent->json["file"]));
    if (parent) parent->children.push_back(&element);
    if (const std::string_view file = json["file"].text();
        source_ && type >= Piece::fuzzy && source_->imports.contains(file)) {
        const Json imported = read_json(source::to_json(source_->imports.find(file)->second.document))->root;
        for (const JsonItem& item : imported.items())
            element.json = element.json[item.key] ? element.json : element.json.with(item.key, item.value);
    }
    add_within(element);
    return element;
}

void BrainView::add_one(Element& parent, std::string_view key, Piece type) {
    if (parent.json[key]) add(&parent, parent.address / key, type, parent.json[key]);
}

void BrainView::add_all(Element& parent, std::string_view key, Piece type) {
    const Json list = key.empty() ? parent.json : parent.json[key];
    for (std::size_t i = 0; list.is_list() && i < list.size(); ++i)
        add(&parent, (key.empty() ? parent.address : parent.address / key) / i, type, list[i]);
}

void BrainView::add_within(Element& element) {
    switch (element.type) {
        case Piece::brain:
            add_one(element, "root", Piece::node);
            for (const auto& [key, type] : {std::pair{"parts", Piece::part},
                                            {"orders", Piece::order},
                                            {"fuzzy", Piece::fuzzy},
                                            {"bayes", Piece::bayes},
                                            {"neural", Piece::neural}})
                add_all(element, key, type);
            return;
        case Piece::node: return add_within_node(element);
        case Piece::state:
            add_one(element, "do", Piece::node);
            add_all(element, "actions", Piece::node);
            return add_all(element, "transitions", Piece::transition);
        case Piece::task:
            return element.json["methods"] ? add_all(element, "methods", Piece::method)
                                           : add_one(element, "do", Piece::node);
        case Piece::method:
            return element.json["do"].is_list() ? add_all(element, "do", Piece::node)
                                                : add_one(element, "do", Piece::node);
        case Piece::action:
        case Piece::part:
        case Piece::order: return add_one(element, "do", Piece::node);
        case Piece::fuzzy:
            add_all(element, "inputs", Piece::fuzzy_variable);
            return add_all(element, "outputs", Piece::fuzzy_variable);
        case Piece::bayes: return add_all(element, "variables", Piece::bayes_variable);
        default: return;
    }
}

void BrainView::add_within_node(Element& node) {
    if (const std::optional<Address> list = node.list())
        return add_all(node, *list == node.address ? "" : std::get<std::string>(list->steps.back()), Piece::node);
    if (node.kind == "do") add_one(node, "do", Piece::node);
    if (node.kind == "if") {
        if (is_branching(node.json["if"])) add_one(node, "if", Piece::node);
        for (const std::string_view key : {"then", "else"}) add_one(node, key, Piece::node);
    }
    if (node.kind == "machine") {
        add_all(node, "machine", Piece::state);
        add_one(node, "global", Piece::state);
        add_all(node, "any", Piece::transition);
    }
    if (node.kind == "htn") add_all(node, "htn", Piece::task);
    if (node.kind == "goap") {
        add_all(node, "wants", Piece::want);
        add_all(node, "goap", Piece::action);
    }
}

const Element* BrainView::find(const Address& address) const {
    const auto found = elements_.find(address);
    return found == elements_.end() ? nullptr : found->second.get();
}

const Element& BrainView::owner_of(Address address) const {
    while (!find(address)) address.steps.pop_back();
    return *find(address);
}

void BrainView::for_each(FunctionRef<void(const Element&)> visit) const {
    for (const auto& [address, element] : elements_) visit(*element);
}

const Element& BrainView::page_of(const Element& element) const {
    if (!element.parent) return element.children.empty() ? element : *element.children.front();
    const Element* page = &element;
    if (element.type != Piece::node || element.parent->type == Piece::method) {
        while (page->parent->parent && (page == &element || !page->is_graph())) page = page->parent;
        return *page;
    }
    while (page->parent->type == Piece::node) page = page->parent;
    return page->parent->type == Piece::brain || page->parent->type == Piece::method ? *page : *page->parent;
}

std::vector<const Element*> BrainView::pages() const {
    std::vector<const Element*> all;
    const auto visit = [&](auto& again, const Element& element) -> void {
        // A card spells out a statement or a list of them, and leaves anything deeper to a page.
        const auto is_deep = [](const Element* one) {
            const bool is_flat = one->json.is_list() && std::ranges::all_of(one->children, [](const Element* child) {
                                     return child->json.is_text();
                                 });
            return one->type == Piece::node && !one->is_graph() && !one->children.empty() && !is_flat;
        };
        const bool is_holder =
            element.type == Piece::state || element.type == Piece::task || element.type == Piece::action;
        if (element.parent && (!element.parent->parent || element.is_graph() ||
                               (is_holder && std::ranges::any_of(element.children, is_deep)) ||
                               (element.parent->type == Piece::method && !element.children.empty())))
            all.push_back(&element);
        for (const Element* child : element.children) again(again, *child);
    };
    visit(visit, brain());
    return all;
}

std::string BrainView::layout_key(const Element& graph) const {
    const auto by_names = [](const Element& element) {
        std::string key;
        for (const Element* at = &element; at->parent; at = at->parent) {
            if (at->type != Piece::node || !at->parent->parent)
                key.insert(0, '/' + std::string{at->type == Piece::node ? "root" : at->name()});
        }
        return key.substr(1);
    };
    const std::string key = by_names(graph);
    std::size_t earlier = 0;
    for (auto other = elements_.begin(); other->second.get() != &graph; ++other)
        earlier += other->second->is_graph() && by_names(*other->second) == key ? 1U : 0U;
    return earlier == 0 ? key : key + " #" + std::to_string(earlier + 1);
}

}  // namespace wend::editor
