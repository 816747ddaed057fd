#include "json.hpp"

#include <wend/source/json.hpp>

#include "json_node.hpp"

namespace wend::editor {
namespace {

const Json absent_value;

std::size_t width_of(const JsonNode& node) {
    if (node.kind < Json::Kind::list) return node.spelling.size();
    if (node.keeps_layout() ? !node.layout->is_plain_line : node.is_list_of_objects() && node.items.size() > 1)
        return JsonNode::many_lines;
    std::size_t width = 0;
    for (const JsonItem& item : node.items)
        width += 2 + item.value.node().width + (node.kind == Json::Kind::object ? item.key.size() + 4 : 0);
    return std::clamp<std::size_t>(width, 2, JsonNode::many_lines);
}

/// A copy to change, or an empty one if `json` is of another kind.
JsonNode opened_as(Json::Kind kind, const Json& json) {
    return json.kind() == kind ? json.node() : JsonNode{.kind = kind};
}

/// The number of items, if it has none there.
std::size_t place_of(const Json& json, const Step& step) {
    const std::span<const JsonItem> items = json.items();
    if (const auto* const index = std::get_if<std::size_t>(&step))
        return json.is_list() ? std::min(*index, items.size()) : items.size();
    if (!json.is_object()) return items.size();
    return static_cast<std::size_t>(std::ranges::find(items, std::get<std::string>(step), &JsonItem::key) -
                                    items.begin());
}

/// Gathers changes to the items of one container.
class Rewrite {
public:
    explicit Rewrite(const Json& old) : old_{old} {}

    void set(std::size_t place, Json value) {
        if (value.is(old_.items()[place].value)) return;
        if (!node_) node_ = old_.node();
        node_->items[place].value = std::move(value);
    }

    Json finish() {
        if (!node_) return old_;
        const auto is_gone = [](const JsonItem& item) { return item.value.kind() == Json::Kind::absent; };
        if (std::erase_if(node_->items, is_gone) > 0) node_->is_reshaped = true;
        return Json{std::move(*node_)};
    }

private:
    const Json& old_;
    std::optional<JsonNode> node_;
};

Json with_at(const Json& json, std::span<const Step> steps, const Json& value) {
    if (steps.empty()) return json == value ? json : value;
    const std::size_t place = place_of(json, steps.front());
    Json inner = with_at(json.at(steps.front()), steps.subspan(1), value);
    if (place < json.size()) {
        Rewrite rewrite{json};
        rewrite.set(place, std::move(inner));
        return rewrite.finish();
    }
    if (inner.kind() == Json::Kind::absent) return json;
    const auto* const key = std::get_if<std::string>(&steps.front());
    return key ? json.inserted(place, std::move(inner), *key) : json.appended(std::move(inner));
}

Json with_each_at(const Json& json, std::span<const Address> addresses, std::size_t depth,
                  FunctionRef<Json(const Address&, const Json&)> change) {
    if (!addresses.empty() && addresses.front().steps.size() == depth) return change(addresses.front(), json);
    Rewrite rewrite{json};
    while (!addresses.empty()) {
        const Step& step = addresses.front().steps[depth];
        std::size_t count = 1;
        while (count < addresses.size() && addresses[count].steps[depth] == step) ++count;
        if (const std::size_t place = place_of(json, step); place < json.size())
            rewrite.set(place, with_each_at(json.items()[place].value, addresses.first(count), depth + 1, change));
        addresses = addresses.subspan(count);
    }
    return rewrite.finish();
}

}  // namespace

Json::Json(JsonNode node) {
    node.width = width_of(node);
    node_ = std::make_shared<const JsonNode>(std::move(node));
}

Json::Json(bool flag)
    : Json{JsonNode{.kind = Kind::flag, .number = flag ? 1. : 0., .spelling = flag ? "true" : "false"}} {}

Json::Json(double number)
    : Json{JsonNode{.kind = Kind::number, .number = number, .spelling = source::to_json({number + 0.0})}} {}

Json::Json(std::string_view text)
    : Json{JsonNode{.kind = Kind::text, .text = std::string{text}, .spelling = source::to_json({std::string{text}})}} {}

Json Json::list(std::span<const Json> items) {
    JsonNode node{.kind = Kind::list};
    for (const Json& item : items) node.items.push_back({.value = item});
    return Json{std::move(node)};
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    JsonNode node{.kind = Kind::object};
    for (const auto& [key, value] : members) {
        if (value.kind() != Kind::absent) node.items.push_back({std::string{key}, value});
    }
    return Json{std::move(node)};
}

Json::Kind Json::kind() const {
    return node_ ? node_->kind : Kind::absent;
}

std::optional<bool> Json::flag() const {
    return kind() == Kind::flag ? std::optional{node_->number != 0} : std::nullopt;
}

std::optional<double> Json::number() const {
    return kind() == Kind::number ? std::optional{node_->number} : std::nullopt;
}

std::string_view Json::text() const {
    return node_ ? node_->text : std::string_view{};
}

std::span<const JsonItem> Json::items() const {
    return node_ ? node_->items : std::span<const JsonItem>{};
}

std::size_t Json::size() const {
    return items().size();
}

bool Json::holds(const Json& value) const {
    return std::ranges::count(items(), value, &JsonItem::value) > 0;
}

const Json& Json::operator[](std::string_view key) const {
    if (!is_object()) return absent_value;
    const auto found = std::ranges::find(node_->items, key, &JsonItem::key);
    return found == node_->items.end() ? absent_value : found->value;
}

const Json& Json::operator[](std::size_t index) const {
    return is_list() && index < size() ? node_->items[index].value : absent_value;
}

const Json& Json::at(const Step& step) const {
    return std::visit([this](const auto& where) -> const Json& { return (*this)[where]; }, step);
}

const Json& Json::at(const Address& address) const {
    const Json* found = this;
    for (const Step& step : address.steps) found = &found->at(step);
    return *found;
}

Json Json::with(const Address& address, const Json& value) const {
    return with_at(*this, address.steps, value);
}

Json Json::inserted(std::size_t index, Json value, std::optional<std::string_view> key) const {
    if (value.kind() == Kind::absent) return *this;
    JsonNode node = opened_as(key ? Kind::object : Kind::list, *this);
    const auto place = static_cast<std::ptrdiff_t>(std::min(index, node.items.size()));
    node.items.insert(node.items.begin() + place, {std::string{key.value_or("")}, std::move(value)});
    node.is_reshaped = true;
    return Json{std::move(node)};
}

Json Json::extended(std::span<const Json> more) const {
    JsonNode node = opened_as(Kind::list, *this);
    for (const Json& value : more) node.items.push_back({.value = value});
    node.is_reshaped = true;
    return Json{std::move(node)};
}

Json Json::reordered(std::size_t from, std::size_t to) const {
    if (from == to || std::max(from, to) >= size()) return *this;
    JsonNode node = *node_;
    node.items.erase(node.items.begin() + static_cast<std::ptrdiff_t>(from));
    node.items.insert(node.items.begin() + static_cast<std::ptrdiff_t>(to), items()[from]);
    node.is_reshaped = true;
    return Json{std::move(node)};
}

Json Json::renamed(std::string_view key, std::string_view to) const {
    const std::size_t place = place_of(*this, std::string{key});
    if (place == size() || place_of(*this, std::string{to}) < size()) return *this;
    JsonNode node = *node_;
    JsonItem& item = node.items[place];
    item.key = to;
    if (item.layout) {
        ItemLayout layout = *item.layout;
        layout.key.clear();
        item.layout = std::make_shared<const ItemLayout>(std::move(layout));
    }
    return Json{std::move(node)};
}

Json Json::with_each(const Selection& addresses, FunctionRef<Json(const Address&, const Json&)> change) const {
    return with_each_at(*this, addresses, 0, change);
}

Json Json::with_each_item(FunctionRef<Json(std::size_t, const Json&)> change) const {
    Rewrite rewrite{*this};
    for (std::size_t i = 0; i < size(); ++i) rewrite.set(i, change(i, items()[i].value));
    return rewrite.finish();
}

bool Json::operator==(const Json& other) const {
    if (is(other)) return true;
    const auto are_alike = [](const JsonItem& a, const JsonItem& b) { return a.key == b.key && a.value == b.value; };
    return kind() == other.kind() && node_->number == other.node_->number && text() == other.text() &&
           std::ranges::equal(items(), other.items(), are_alike);
}

}  // namespace wend::editor
