#include "brain_view.hpp"

#include <array>

#include <wend/editor/json/json_file.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/source/brain.hpp>

namespace wend::editor {
namespace {

using Type = Element::Type;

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

std::string_view Element::slot() const {
    const std::size_t depth = parent ? parent->address.steps.size() : 0;
    const auto* const key = depth < address.steps.size() ? std::get_if<std::string>(&address.steps[depth]) : nullptr;
    return key ? *key : std::string_view{};
}

const Json& Element::statement() const {
    return !json.is_object() ? json : json["do"] ? json["do"] : json["if"];
}

std::optional<Address> Element::list() const {
    if (type != Type::node) return std::nullopt;
    if (json.is_list()) return address;
    if (kind == "control") return address / "children";
    if (std::ranges::count(listing_kinds, kind) == 0) return std::nullopt;
    return address / (json[kind] ? kind : "do");
}

bool Element::is_graph() const {
    return kind == "machine" || kind == "htn" || kind == "goap" || type == Type::fuzzy || type == Type::bayes ||
           type == Type::neural;
}

const Element* Element::child(Type of_type, std::string_view named) const {
    const auto found = std::ranges::find_if(
        children, [&](const Element* one) { return one->type == of_type && one->name() == named; });
    return found == children.end() || named.empty() ? nullptr : *found;
}

std::string Element::caption() const {
    if (!name().empty()) return std::string{name()};
    if (type == Type::state) return slot() == "global" ? "Always" : "State";
    if (type == Type::method) return "method " + std::to_string(address.index() + 1);
    if (type == Type::transition) return "Transition";
    if (type != Type::node) return type == Type::brain ? "Brain" : "No name";
    if (kind == "statement") return expression_text(statement());
    if (kind == "control") return expression_text(json[kind]);
    if (kind == "if" && !is_branching(json[kind])) return "If " + expression_text(json[kind]);
    return kind == "machine" ? "State machine" : kind == "htn" ? "HTN" : kind == "goap" ? "GOAP" : title_of(kind);
}

BrainView::BrainView(Json root, const source::Brain* source) : source_{source} {
    add(nullptr, {}, Type::brain, root);
    source_ = nullptr;
}

Element& BrainView::add(Element* parent, const Address& address, Type type, const Json& json) {
    Element& element = *(elements_[address] = std::make_unique<Element>(
                             Element{address, type, json, type == Type::node ? kind_of(json) : "", parent}));
    element.is_locked = parent && parent->type != Type::brain &&
                        (parent->is_locked || (parent->type >= Type::fuzzy && parent->json["file"]));
    if (parent) parent->children.push_back(&element);
    if (const std::string_view file = json["file"].text();
        source_ && type >= Type::fuzzy && source_->imports.contains(file)) {
        const Json imported = read_json(source::to_json(source_->imports.find(file)->second.document))->root;
        for (const JsonItem& item : imported.items())
            element.json = element.json[item.key] ? element.json : element.json.with(item.key, item.value);
    }
    add_within(element);
    return element;
}

void BrainView::add_one(Element& parent, std::string_view key, Type type) {
    if (parent.json[key]) add(&parent, parent.address / key, type, parent.json[key]);
}

void BrainView::add_all(Element& parent, std::string_view key, Type type) {
    const Json list = key.empty() ? parent.json : parent.json[key];
    for (std::size_t i = 0; list.is_list() && i < list.size(); ++i)
        add(&parent, (key.empty() ? parent.address : parent.address / key) / i, type, list[i]);
}

void BrainView::add_within(Element& element) {
    switch (element.type) {
        case Type::brain:
            add_one(element, "root", Type::node);
            for (const auto& [key, type] : {std::pair{"parts", Type::part},
                                            {"orders", Type::order},
                                            {"fuzzy", Type::fuzzy},
                                            {"bayes", Type::bayes},
                                            {"neural", Type::neural}})
                add_all(element, key, type);
            return;
        case Type::node: return add_within_node(element);
        case Type::state:
            add_one(element, "do", Type::node);
            add_all(element, "actions", Type::node);
            return add_all(element, "transitions", Type::transition);
        case Type::task:
            return element.json["methods"] ? add_all(element, "methods", Type::method)
                                           : add_one(element, "do", Type::node);
        case Type::method:
            return element.json["do"].is_list() ? add_all(element, "do", Type::node)
                                                : add_one(element, "do", Type::node);
        case Type::action:
        case Type::part:
        case Type::order: return add_one(element, "do", Type::node);
        case Type::fuzzy:
            add_all(element, "inputs", Type::fuzzy_variable);
            return add_all(element, "outputs", Type::fuzzy_variable);
        case Type::bayes: return add_all(element, "variables", Type::bayes_variable);
        default: return;
    }
}

void BrainView::add_within_node(Element& node) {
    if (const std::optional<Address> list = node.list())
        return add_all(node, *list == node.address ? "" : std::get<std::string>(list->steps.back()), Type::node);
    if (node.kind == "do") add_one(node, "do", Type::node);
    if (node.kind == "if") {
        if (is_branching(node.json["if"])) add_one(node, "if", Type::node);
        for (const std::string_view key : {"then", "else"}) add_one(node, key, Type::node);
    }
    if (node.kind == "machine") {
        add_all(node, "machine", Type::state);
        add_one(node, "global", Type::state);
        add_all(node, "any", Type::transition);
    }
    if (node.kind == "htn") add_all(node, "htn", Type::task);
    if (node.kind == "goap") {
        add_all(node, "wants", Type::want);
        add_all(node, "goap", Type::action);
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
    if (element.type != Type::node || element.parent->type == Type::method) {
        while (page->parent->parent && (page == &element || !page->is_graph())) page = page->parent;
        return *page;
    }
    while (page->parent->type == Type::node) page = page->parent;
    return page->parent->type == Type::brain || page->parent->type == Type::method ? *page : *page->parent;
}

std::vector<const Element*> BrainView::pages() const {
    std::vector<const Element*> all;
    const auto visit = [&](auto& again, const Element& element) -> void {
        // A card spells out a statement or a list of them, and leaves anything deeper to a page.
        const auto is_deep = [](const Element* one) {
            const bool is_flat = one->json.is_list() && std::ranges::all_of(one->children, [](const Element* child) {
                                     return child->json.is_text();
                                 });
            return one->type == Type::node && !one->is_graph() && !one->children.empty() && !is_flat;
        };
        const bool is_holder =
            element.type == Type::state || element.type == Type::task || element.type == Type::action;
        if (element.parent && (!element.parent->parent || element.is_graph() ||
                               (is_holder && std::ranges::any_of(element.children, is_deep)) ||
                               (element.parent->type == Type::method && !element.children.empty())))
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
            if (at->type != Type::node || !at->parent->parent)
                key.insert(0, '/' + std::string{at->type == Type::node ? "root" : at->name()});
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
