#include "brain_page.hpp"

#include <sstream>

#include <fmt/core.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/editor/diagram/diagram.hpp>
#include <wend/editor/json/json_file.hpp>

#include "element.hpp"
#include "style.hpp"

namespace wend::cli::svg {
namespace {

using namespace editor::metrics;

std::string hex(std::uint32_t rgb) {
    return fmt::format("#{:06x}", rgb);
}

void draw_wire(const editor::Wire& wire, Element parent) {
    const auto& [start, out, in, end] = wire.curve;
    parent.add("path")
        .set("d", fmt::format("M{:g} {:g}C{:g} {:g} {:g} {:g} {:g} {:g}", start.x, start.y, out.x, out.y, in.x, in.y,
                              end.x, end.y))
        .set("fill", "none")
        .set("stroke", hex(wire.colour))
        .set("stroke-width", 1.6);
    if (const auto [tip, left, right] = wire.arrow(); wire.has_arrow) {
        parent.add("path")
            .set("d", fmt::format("M{:g} {:g}L{:g} {:g} {:g} {:g}z", tip.x, tip.y, left.x, left.y, right.x, right.y))
            .set("fill", hex(wire.colour));
    }
    if (!wire.label.empty())
        parent.add_text(end - Vec2{5, 5}, wire.label).set("text-anchor", "end").set("fill", colours::faint);
}

void draw_card(const editor::Card& card, Element parent) {
    constexpr std::array tones{"#dde2ea", "#9da7ba", "#f2cc78", "#cdb2f5"};
    Element group = parent.add("g").set("class", "card");
    const auto write = [&](const Box& line, const std::string& text, const std::string& note, double indent,
                           const char* colour) {
        const double baseline = line.centre().y + 0.35 * font;
        if (note.find_first_not_of(' ') != std::string::npos)
            group.add_text({line.max.x - margin, baseline}, note).set("text-anchor", "end").set("fill", "#c3cbda");
        return group.add_text({line.min.x + margin + indent, baseline}, text).set("fill", colour);
    };
    const Box title{card.box.min, {card.box.max.x, card.box.min.y + header}};
    group.add_rect(card.box, "#303745").set("rx", 6).set("stroke", hex(card.colour));
    group.add_rect(title, hex(card.colour).c_str()).set("rx", 6).set("fill-opacity", 0.55);
    write(title, card.title, card.note, 0, "#ffffff").set("font-weight", "600");
    for (const editor::CardRow& one : card.rows)
        write(one.box, one.text, one.note, one.indent, tones[static_cast<std::size_t>(one.tone)]);
}

}  // namespace

std::optional<std::string> draw_brain(const source::Brain& brain) {
    constexpr double border = 24;
    const Result<editor::JsonFile> json = editor::read_json(source::to_json(brain.document));
    if (!json) return std::nullopt;
    const editor::BrainView view{json->root, &brain};
    source::Vocabulary vocabulary = bake::standard_vocabulary();
    vocabulary.add(brain.vocabulary);

    pugi::xml_document document;
    Element svg = Element{document}
                      .add("svg")
                      .set("xmlns", "http://www.w3.org/2000/svg")
                      .set("font-family", "Inter, sans-serif")
                      .set("font-size", font);
    svg.add("rect").set("width", "100%").set("height", "100%").set("fill", "#171b22");
    Vec2 size{0, border};
    for (const editor::Element* page : view.pages()) {
        std::string title;
        for (const editor::Element* at = page; at->parent; at = at->parent) {
            if (at == page || at->type != editor::Piece::node) title.insert(0, " › " + at->caption());
        }
        title.insert(0, brain.name);
        svg.add_text({border, size.y + font}, title)
            .set("fill", colours::faint)
            .set("font-size", 16)
            .set("font-weight", "600");

        const editor::Diagram diagram = diagram_of(view, *page, {&vocabulary});
        const Box bounds = diagram.bounds.empty() ? Box{{}, {}} : diagram.bounds;
        const Vec2 shift = Vec2{border, size.y + 32} - bounds.min;
        const Element group = svg.add("g").set("transform", fmt::format("translate({:g} {:g})", shift.x, shift.y));
        for (const editor::Wire& wire : diagram.wires) draw_wire(wire, group);
        for (const editor::Card& card : diagram.cards) draw_card(card, group);
        size = {std::max({size.x, bounds.size().x + 2 * border, text_width(title, 16) + 2 * border}),
                bounds.max.y + shift.y + 1.5 * border};
    }
    svg.set("width", std::ceil(size.x))
        .set("height", std::ceil(size.y))
        .set("viewBox", fmt::format("0 0 {} {}", std::ceil(size.x), std::ceil(size.y)));
    std::ostringstream text;
    document.save(text, "");
    return text.str();
}

}  // namespace wend::cli::svg
