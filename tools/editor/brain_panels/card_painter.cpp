#include "card_painter.hpp"

#include <wend/editor/json/numbers.hpp>
#include <wend/editor/panels/severity.hpp>
#include <wend/editor/widgets/controls.hpp>

namespace wend::editor {
namespace {

constexpr double card_rounding = 6;
constexpr Colour card_face{0x303745};
constexpr Colour live{0x7dffb0};

}  // namespace

const Card* card_holding(const Diagram& diagram, const Address& address) {
    const Card* holder = nullptr;
    for (const Card& card : diagram.cards) {
        if ((!holder || card.address.steps.size() > holder->address.steps.size()) && address.is_in(card.address))
            holder = &card;
    }
    return holder;
}

CardPainter::CardPainter(const BrainPane& pane, const Diagram& diagram, const std::map<Address, Belief>& beliefs)
    : pane_{pane}, diagram_{diagram}, camera_{pane.brain.camera}, beliefs_{beliefs}, is_legible_{camera_.scale > 0.3} {
    // The worst come first.
    for (const Compiled::Problem& problem : pane.compiled.problems)
        troubles_.emplace(card_holding(diagram, problem.address), problem.said.severity);
    for (const Address& address : pane.brain.breakpoints) stops_.insert(card_holding(diagram, address));
}

void CardPainter::fill(const Box& box, Colour colour, double rounding, int corners) const {
    ImGui::GetWindowDrawList()->AddRectFilled(im(camera_.to_screen(box.min)), im(camera_.to_screen(box.max)),
                                              im(colour), is_legible_ ? pixels(rounding) : 0, corners);
}

void CardPainter::outline(const Box& box, Colour colour, double width) const {
    ImGui::GetWindowDrawList()->AddRect(im(camera_.to_screen(box.min)), im(camera_.to_screen(box.max)), im(colour),
                                        is_legible_ ? pixels(card_rounding) : 0, 0, std::max(pixels(width), 1.F));
}

void CardPainter::curve(const std::array<Vec2, 4>& points, Colour colour, double width) const {
    const auto at = [&](std::size_t i) { return im(camera_.to_screen(points[i])); };
    ImGui::GetWindowDrawList()->AddBezierCubic(at(0), at(1), at(2), at(3), im(colour), std::max(pixels(width), 1.F),
                                               is_legible_ ? 24 : 6);
}

void CardPainter::disc(Vec2 at, double radius, Colour colour) const {
    ImGui::GetWindowDrawList()->AddCircleFilled(im(camera_.to_screen(at)), pixels(radius), im(colour), 16);
}

void CardPainter::write(Vec2 at, std::string_view words, Colour colour, Side side) const {
    if (words.empty()) return;
    gui().fonts.need(words);
    const float size = pixels(16);
    const Vec2 start =
        camera_.to_screen(at) - Vec2{side == Side::right ? width_of(words) * size / ImGui::GetFontSize() : 0, size / 2};
    ImGui::GetWindowDrawList()->AddText(nullptr, size, im(start), im(colour), words.data(),
                                        words.data() + words.size());
}

void CardPainter::paint() const {
    paint_dots();
    const Box seen = camera_.visible().grown(2 * metrics::header);
    for (const Wire& wire : diagram_.wires) {
        Box bounds;
        for (const Vec2 point : wire.curve) bounds.add(point);
        if (seen.overlaps(bounds)) paint(wire);
    }
    for (const Card& card : diagram_.cards) {
        if (seen.overlaps(card.box)) paint(card);
    }
}

void CardPainter::paint_dots() const {
    const double step = 32 * std::exp2(std::ceil(std::log2(px(24) / pixels(32))));
    const Box seen = camera_.visible();
    const Vec2 first{std::floor(seen.min.x / step) * step, std::floor(seen.min.y / step) * step};
    for (int row = 0; first.y + row * step < seen.max.y; ++row) {
        for (int column = 0; first.x + column * step < seen.max.x; ++column) {
            const Vec2 at = camera_.to_screen(first + Vec2{column * step, row * step});
            ImGui::GetWindowDrawList()->AddRectFilled(im(at), im(at + Vec2{px(2), px(2)}), im(Colour{0x232833}));
        }
    }
}

void CardPainter::paint(const Wire& wire) const {
    const auto is_its = [&](const Address& selected) {
        return wire.address.is_in(selected) && selected != pane_.page.address;
    };
    const bool is_selected = diagram_.is_graph && std::ranges::any_of(pane_.selection, is_its);
    const bool is_live = !diagram_.is_graph && is_running(wire.address);
    const Colour colour = is_selected ? colours::text : is_live ? live : Colour{wire.colour, 0.9F};
    curve(wire.curve, colour, is_selected || is_live ? 2.6 : 1.6);
    const Vec2 end = wire.curve[3];
    if (is_legible_) write(end - Vec2{5, 10}, wire.label, colours::quiet, Side::right);
    if (!wire.has_arrow) return;
    const auto at = [&, head = wire.arrow()](std::size_t i) { return im(camera_.to_screen(head[i])); };
    ImGui::GetWindowDrawList()->AddTriangleFilled(at(0), at(1), at(2), im(colour));
}

void CardPainter::paint(const Card& card) const {
    const bool is_live = is_running(card.address) && (!diagram_.is_graph || card.address != pane_.page.address);
    if (is_live) fill(card.box.grown(6), live.faded(0.22F), card_rounding + 5);
    fill(card.box, card_face, card_rounding);
    paint_header(card);
    const auto trouble = troubles_.find(&card);
    if (is_legible_) {
        for (const CardRow& one : card.rows) paint_row(card, one);
    }
    if (is_live) {
        outline(card.box, live, 2.2);
    } else if (trouble != troubles_.end()) {
        outline(card.box, colour_for(trouble->second));
    }
    if (has(pane_.selection, card.address)) outline(card.box.grown(3), colours::text, 1.6);
    if (is_legible_) paint_knobs(card);
    paint_badges(card);
}

void CardPainter::paint_header(const Card& card) const {
    const bool is_all = card.rows.empty() && !card.has_port;
    const Box header{card.box.min, {card.box.max.x, card.box.min.y + metrics::header}};
    fill(header, {card.colour, 0.6F}, card_rounding, is_all ? 0 : ImDrawFlags_RoundCornersTop);
    gui().mark("card " + card.title, {camera_.to_screen(header.min), camera_.to_screen(header.max)});
    if (!is_legible_) return;
    const double y = header.centre().y;
    write({header.max.x - metrics::margin - (card.can_open ? 18 : 0), y}, card.note, colours::text.faded(0.8F),
          Side::right);
    const Emphasis emphasis;
    write({header.min.x + metrics::margin, y}, card.title, {0xffffff});
}

void CardPainter::paint_row(const Card& card, const CardRow& row) const {
    constexpr std::array tones{colours::text, colours::quiet, Colour{0xf2cc78}, Colour{0xcdb2f5}};
    const Vec2 start{row.box.min.x + metrics::margin + row.indent, row.box.centre().y};
    const Vec2 end{row.box.max.x - metrics::margin, start.y};
    if (row.address) {
        const auto is_about_it = [&](const Compiled::Problem& problem) { return problem.address.is_in(*row.address); };
        if (is_running(*row.address)) fill(row.box, live.faded(0.16F));
        if (troubles_.contains(&card) && std::ranges::any_of(pane_.compiled.problems, is_about_it))
            fill(row.box, colour_for(troubles_.at(&card)).faded(0.2F));
        if (has(pane_.selection, *row.address)) fill(row.box, colours::accent.faded(0.35F));
    }
    const auto belief = beliefs_.find(card.address);
    if (const auto state = static_cast<std::size_t>(&row - card.rows.data());
        belief != beliefs_.end() && state < belief->second.chances.size()) {
        const double chance = belief->second.chances[state];
        const Box bar{row.box.min + Vec2{4, 1}, row.box.max - Vec2{4, 1}};
        fill(bar, colours::abyss.faded(0.4F), 2);
        fill({bar.min, {std::lerp(bar.min.x, bar.max.x, chance), bar.max.y}},
             belief->second.given == state ? colours::warning.faded(0.55F) : colours::accent.faded(0.5F), 2);
        write(end, belief->second.given == state ? "given" : number_text(std::round(chance * 1000) / 10) + '%',
              colours::text, Side::right);
    }
    write(start, row.text, tones[static_cast<std::size_t>(row.tone)]);
    write(end, row.note, colours::wall, Side::right);
    gui().mark(card.title + ": " + row.text, {camera_.to_screen(row.box.min), camera_.to_screen(row.box.max)});
}

void CardPainter::paint_knobs(const Card& card) const {
    const auto port = [&](Vec2 at, double radius) {
        disc(at, radius, colours::quiet);
        disc(at, radius - 1.5, colours::abyss);
    };
    const auto icon = [&](Icon which, Vec2 at, double size) {
        draw_icon(which, camera_.to_screen(at), pixels(size), colours::text);
    };
    if (card.has_port) {
        port(card.port(), knobs::radius + 1);
        icon(Icon::add, card.port(), 10);
        const Vec2 at = camera_.to_screen(card.port());
        gui().mark("port of " + card.title, {at, at});
    }
    for (const CardRow& one : card.rows) {
        if (one.is_port) port(knobs::port(one), 4);
    }
    if (card.can_open) icon(Icon::right, knobs::open(card), 14);
    if (card.foldable == 0) return;
    port(knobs::fold(card), knobs::radius);
    if (!card.is_folded)
        return fill(Box{knobs::fold(card) - Vec2{3, 0.6}, knobs::fold(card) + Vec2{3, 0.6}}, colours::text);
    icon(Icon::add, knobs::fold(card), 10);
    write(knobs::fold(card) + Vec2{11, 0}, std::to_string(card.foldable) + " hidden", colours::faint);
}

void CardPainter::paint_badges(const Card& card) const {
    // These two stay large enough to find.
    const double radius = std::max(7.0, px(4) / camera_.scale);
    if (stops_.contains(&card)) {
        disc(card.box.min, radius + 1.5, colours::abyss);
        disc(card.box.min, radius, Colour{0xff4545}.faded(pane_.brain.breakpoints.contains(card.address) ? 1 : 0.55F));
    }
    const Vec2 corner{card.box.max.x, card.box.min.y};
    if (const auto trouble = troubles_.find(&card); trouble != troubles_.end()) {
        disc(corner, radius + 2, colours::abyss);
        draw_icon(icon_for(trouble->second), camera_.to_screen(corner), pixels(2.3 * radius),
                  colour_for(trouble->second));
    }

    const auto score = pane_.insight.scores.find(card.address);
    const auto step = pane_.insight.steps.find(card.address);
    const std::string words = score != pane_.insight.scores.end() ? number_text(score->second, 3)
                              : step != pane_.insight.steps.end() ? step->second
                                                                  : "";
    if (words.empty() || !is_legible_) return;
    const Vec2 end = diagram_.is_graph ? corner + Vec2{-12, -8} : card.box.min + Vec2{-6, metrics::header / 2};
    fill({end - Vec2{measure(words) + 12, 9}, end + Vec2{0, 9}}, {diagram_.is_graph ? 0x238a5aU : 0x3f4959U}, 9);
    write(end - Vec2{6, 0}, words, {0xffffff}, Side::right);
}

}  // namespace wend::editor
