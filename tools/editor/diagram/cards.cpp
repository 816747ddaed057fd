#include "cards.hpp"

#include <charconv>

#include <wend/source/brain.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {
namespace {

constexpr double widest_text = 290;
constexpr std::size_t most_lines = 5;

/// As much of the start of `text` as fits, up to a space if there is one.
std::string_view first_line(std::string_view text, double room) {
    std::size_t end = 0;
    for (double width = 0; end < text.size() && text[end] != '\n';) {
        const std::string_view character = source::character_at(text, end);
        if (width += measure(character); width > room && end > 0) break;
        end += character.size();
    }
    const std::size_t space = end < text.size() ? text.rfind(' ', end) : std::string_view::npos;
    return text.substr(0, space != std::string_view::npos && space > end / 3 ? space : end);
}

std::string clipped(std::string_view text, double room) {
    const std::string_view line = first_line(text, room);
    return std::string{line} + (line.size() < text.size() ? "…" : "");
}

}  // namespace

double measure(std::string_view text) {
    double ems = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const auto is_among = [&](std::string_view letters) { return letters.find(letter) != std::string_view::npos; };
        // Characters of three bytes or more, Chinese among them, are mostly square.
        ems += byte >= 0xE0              ? 1.1
               : (byte & 0xC0U) == 0x80  ? 0
               : is_among("ijl.,:;'|! ") ? 0.3
               : is_among("frt()[]")     ? 0.4
               : is_among("mwMW%@")      ? 0.93
               : byte >= 'a'             ? 0.61
                                         : 0.68;
    }
    return ems * metrics::font;
}

Vec2 Wire::at(double share) const {
    const auto between = [&](std::size_t i) { return lerp(curve[i], curve[i + 1], share); };
    return lerp(lerp(between(0), between(1), share), lerp(between(1), between(2), share), share);
}

std::array<Vec2, 3> Wire::arrow() const {
    const Vec2 way = curve[3] - at(0.94);
    const Vec2 back = way * (-9 / std::max(length(way), 1e-9));
    const Vec2 side = Vec2{-back.y, back.x} * 0.55;
    return {curve[3], curve[3] + back - side, curve[3] + back + side};
}

void add_row(Card& card, CardRow row) {
    const std::string whole = std::move(row.text);
    row.note = clipped(row.note, 130);
    const double room = widest_text - measure(row.note);
    std::string_view rest = whole;
    for (std::size_t line = 1; line == 1 || (!rest.empty() && line <= most_lines); ++line) {
        row.text = line == most_lines ? clipped(rest, room) : std::string{first_line(rest, room)};
        rest = source::trim(rest.substr(std::min(row.text.size(), rest.size())));
        card.rows.push_back(row);
        row.indent += line == 1 ? 10 : 0;
        row.note.clear();
        row.is_port = false;
    }
}

void add_fact(Card& card, const Json& json, std::string_view key, Tone tone, std::string_view joint) {
    if (!json[key]) return;
    std::string label{key};
    std::ranges::replace(label, '_', ' ');
    add_row(card, {json[key].flag() == true ? label : label + "  " + expression_text(json[key], joint), tone});
}

std::string summary_of(const Element& node) {
    if (node.is_graph()) {
        const std::size_t count = node.json[node.kind].size();
        return node.caption() + " of " + std::to_string(count) +
               (node.kind == "machine" ? " state"
                : node.kind == "htn"   ? " task"
                                       : " action") +
               (count == 1 ? "" : "s");
    }
    if (node.kind == "statement") return expression_text(node.statement());
    if (node.kind == "do") return summary_of(*node.children.front());
    constexpr std::size_t enough = 400;
    std::string parts;
    for (const Element* child : node.children) {
        if (parts.size() < enough)
            parts += (parts.empty() ? "" : ", ") + (child->kind == "statement" ? summary_of(*child) : child->caption());
    }
    return node.json.is_list() ? parts : node.caption() + ": " + parts;
}

std::uint32_t colour_of_state(const Element& state) {
    const std::string_view text = (state.json["color"] ? state.json["color"] : state.json["colour"]).text();
    std::uint32_t colour = 0;
    if (text.size() == 7 && std::from_chars(text.data() + 1, text.data() + 7, colour, 16).ptr == text.data() + 7)
        return colour;
    return state.slot() == "global" ? hues::plain : source::usual_colour_of_state(state.address.index());
}

void place(Card& card, Vec2 corner) {
    using namespace metrics;
    card.title = clipped(card.title, widest_text + 40);
    const auto width_with = [](std::string_view text, std::string_view note) {
        return measure(text) + (note.empty() ? 0 : measure(note) + 16);
    };
    double width =
        std::max(1.05 * width_with(card.title, card.note) + (card.can_open ? 18 : 0), card.key.empty() ? 44. : 130.);
    for (const CardRow& one : card.rows) width = std::max(width, one.indent + width_with(one.text, one.note));
    width = std::ceil(width) + 2 * margin;
    double y = corner.y + header + (card.rows.empty() ? 0 : 3);
    for (CardRow& one : card.rows) {
        one.box = {{corner.x, y}, {corner.x + width, y + row}};
        y += row;
    }
    card.box = {corner, {corner.x + width, y + (card.has_port ? 9 : card.rows.empty() ? 0 : 4)}};
}

Diagram diagram_of(const BrainView& brain, const Element& page, const DiagramOptions& options) {
    Diagram diagram = page.is_graph() ? graph_of(brain, page) : tree_of(brain, page, options);
    for (const Card& card : diagram.cards) diagram.bounds.add(card.box);
    for (const Wire& wire : diagram.wires) diagram.bounds.add(wire.at(0.5));
    return diagram;
}

}  // namespace wend::editor
