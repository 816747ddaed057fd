#include "card_picking.hpp"

#include <ranges>

#include "card_painter.hpp"

namespace wend::editor {
namespace {

Landing beside(const Address& target, const Box& box, Vec2 point, double gap) {
    const bool is_before = point.y < box.centre().y;
    const double y = is_before ? box.min.y - gap : box.max.y + gap;
    return {{target, is_before ? Drop::Place::before : Drop::Place::after},
            {{box.min.x, y - 1.5}, {box.max.x, y + 1.5}}};
}

bool is_near_wire(const Wire& wire, Vec2 point, double reach) {
    Box bounds;
    for (const Vec2 one : wire.curve) bounds.add(one);
    if (!bounds.grown(reach).contains(point)) return false;
    const int steps = static_cast<int>(std::min(2 * length(bounds.size()) / reach, 1000.0)) + 1;
    return std::ranges::any_of(std::views::iota(0, steps + 1), [&](int step) {
        return distance(wire.at(static_cast<double>(step) / steps), point) < reach;
    });
}

CardHit hit_on(const Card& card, Vec2 point, double reach) {
    using Part = CardHit::Part;
    const auto is_near = [&](Vec2 knob) { return distance(knob, point) <= std::min(knobs::radius + reach / 2, 12.0); };
    if (card.has_port && is_near(card.port())) return {Part::port, &card, nullptr, card.address};
    if (card.foldable > 0 && is_near(knobs::fold(card))) return {Part::fold, &card, nullptr, card.address};
    if (card.can_open && is_near(knobs::open(card))) return {Part::open, &card, nullptr, card.address};
    for (const CardRow& row : card.rows) {
        if (row.is_port && is_near(knobs::port(row))) return {Part::port, &card, &row, *row.address};
        if (row.box.contains(point))
            return {row.address ? Part::row : Part::card, &card, &row, row.address.value_or(card.address)};
    }
    return card.box.contains(point) ? CardHit{Part::card, &card, nullptr, card.address} : CardHit{};
}

}  // namespace

CardHit hit_at(const Diagram& diagram, Vec2 point, double reach) {
    for (auto card = diagram.cards.rbegin(); card != diagram.cards.rend(); ++card) {
        if (!card->box.grown(metrics::header).contains(point)) continue;
        if (CardHit hit = hit_on(*card, point, reach); hit.card) return hit;
    }
    for (const Wire& wire : diagram.wires) {
        if (diagram.is_graph && is_near_wire(wire, point, reach))
            return {.part = CardHit::Part::wire, .address = wire.address};
    }
    return {};
}

std::optional<Landing> landing_at(const BrainView& brain, const Diagram& diagram, Vec2 point) {
    constexpr double half_gap = 4.5;
    const auto card =
        std::ranges::find_if(diagram.cards, [&](const Card& one) { return one.box.grown(half_gap).contains(point); });
    if (card == diagram.cards.end()) return std::nullopt;
    const Element& element = brain.owner_of(card->address);
    if (!diagram.is_graph) {
        const bool is_at_edge = !card->box.grown(-half_gap).contains({card->box.centre().x, point.y});
        const bool is_top = card == diagram.cards.begin();
        if (takes_nodes(element) && (is_top || !is_at_edge)) return Landing{{card->address}, card->box};
        return beside(card->address, card->box, point, half_gap);
    }
    for (const CardRow& row : card->rows) {
        if (!row.address || !row.box.contains(point)) continue;
        const Element& own = brain.owner_of(*row.address);
        if (own.type == Piece::method) return Landing{{own.address}, row.box};
        if (own.parent->type == Piece::method) return beside(own.address, row.box, point, 0);
    }
    if (takes_nodes(element)) return Landing{{card->address}, card->box};
    if (element.type != Piece::task || element.children.empty()) return std::nullopt;
    return Landing{{element.children.back()->address}, card->box};
}

std::optional<Landing> landing_among_rows(const Diagram& diagram, const Address& moved, Vec2 point) {
    const Card* const card = card_holding(diagram, moved);
    if (!card) return std::nullopt;
    std::map<std::size_t, Box> boxes;
    const Address list = moved.parent();
    for (const CardRow& row : card->rows) {
        if (row.address && row.address->is_in(list))
            boxes[std::get<std::size_t>(row.address->steps[list.steps.size()])].add(row.box);
    }
    const auto nearest = std::ranges::min_element(
        boxes, {}, [&](const auto& one) { return distance(one.second.nearest(point), point); });
    if (nearest == boxes.end()) return std::nullopt;
    return beside(list / nearest->first, nearest->second, point, 0);
}

}  // namespace wend::editor
