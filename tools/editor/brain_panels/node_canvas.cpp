#include "node_canvas.hpp"

#include <wend/editor/brain/graph_commands.hpp>
#include <wend/editor/panels/severity.hpp>
#include <wend/editor/widgets/controls.hpp>
#include <wend/editor/widgets/keys.hpp>

namespace wend::editor {
namespace {

using Part = CardHit::Part;

void fit(Camera& camera, const Diagram& diagram) {
    camera.frame(diagram.bounds.empty() ? Box{{}, {400, 200}} : diagram.bounds, px(32), gui().scale());
}

/// A page opens whole if it can be read so, and otherwise at its first card.
void aim_camera(OpenBrain& brain, const Diagram& diagram) {
    Camera& camera = brain.camera;
    if (std::exchange(brain.wants_framing, false)) {
        fit(camera, diagram);
        if (const double least = 0.68 * gui().scale(); camera.scale < least && !diagram.cards.empty()) {
            camera.scale = least;
            const Vec2 half = camera.visible().size() / 2 - Vec2{30, 30};
            const Box allowed{diagram.bounds.min + half, diagram.bounds.max - half};
            const Vec2 first = allowed.nearest(diagram.cards.front().box.centre());
            camera.centre = {allowed.size().x > 0 ? first.x : camera.centre.x,
                             allowed.size().y > 0 ? first.y : camera.centre.y};
        }
    }
    const std::optional<Address> wanted = std::exchange(brain.to_show, {});
    const Card* const card = wanted ? card_holding(diagram, *wanted) : nullptr;
    if (card && !(camera.visible().contains(card->box.min) && camera.visible().contains(card->box.max)))
        camera.centre = card->box.centre();
}

void mark_landing(const CardPainter& painter, const Landing& landing) {
    landing.drop.place == Drop::Place::within ? painter.outline(landing.mark.grown(2), colours::accent, 2.5)
                                              : painter.fill(landing.mark, colours::accent);
}

void draw_carried(std::string_view name, Colour colour) {
    const Vec2 at = plain(ImGui::GetMousePos()) + Vec2{px(14), px(10)};
    const std::string shown{name.substr(0, name.find('\n'))};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(im(at), im(at + Vec2{width_of(shown) + px(18), px(24)}), im(colour.faded(0.85F)), px(6));
    list.AddText(im(at + Vec2{px(9), px(4)}), im(Colour{0xffffff}), shown.c_str());
}

void take_delivery(BrainPane& pane, const Diagram& diagram, const CardPainter& painter, const Stock& stock) {
    const Vec2 pixel = plain(ImGui::GetMousePos());
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) draw_carried(stock.name, {stock.colour});
    if (!pane.brain.camera.screen.contains(pixel)) return;
    const Vec2 point = pane.brain.camera.from_screen(pixel);
    const std::optional<Landing> landing =
        stock.type == Piece::node ? landing_at(pane.view, diagram, point) : std::nullopt;
    if (landing) mark_landing(painter, *landing);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    pane.apply(drop_stock(pane.view, pane.page, stock, landing ? std::optional{landing->drop} : std::nullopt,
                          point - Vec2{40, metrics::header / 2}));
}

void explain_card(const BrainPane& pane, const Diagram& diagram, const CardHit& hit) {
    std::vector<const source::Diagnostic*> said;
    for (const Compiled::Problem& problem : pane.compiled.problems) {
        if (hit.card && card_holding(diagram, problem.address) == hit.card) said.push_back(&problem.said);
    }
    const std::string_view hint =
        hit.part == Part::port ? hit.row ? "Drag to where it should lead" : "Drag to another card, or to an empty place"
        : hit.part == Part::open ? "Open it"
                                 : "";
    if (said.empty() && hint.empty()) return;
    ImGui::BeginTooltip();
    if (!hint.empty()) text(hint);
    for (const source::Diagnostic* one : said) text(wrapped(one->message, px(360)), colour_for(one->severity));
    ImGui::EndTooltip();
}

void draw_invitation(const BrainPane& pane) {
    const std::string_view words = pane.page.kind == "machine"
                                       ? "Drag an action here from the palette, to make the first state."
                                       : "Drag something here from the palette.";
    draw_text(pane.brain.camera.screen.centre() - Vec2{width_of(words) / 2, 0}, words, colours::faint);
}

}  // namespace

void frame_page(OpenBrain& brain) {
    fit(brain.camera, brain.diagram());
}

void zoom_page(Camera& camera, double factor, Vec2 pixel) {
    // It stops at full size on the way past, since text is sharpest there.
    const double from = camera.scale / gui().scale();
    const double to = std::clamp(from * factor, std::min(0.02, from), 2.0);
    camera.zoom(gui().scale() * ((from - 1) * (to - 1) < -1e-6 ? 1 : to), pixel);
}

bool NodeCanvas::show(BrainPane& pane, const Stock* carried) {
    const Diagram& diagram = pane.brain.diagram();
    Camera& camera = pane.brain.camera;
    ImGui::InvisibleButton(
        "canvas", ImGui::GetWindowSize(),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    gui().mark("node canvas");
    const bool is_hovered = ImGui::IsItemHovered();
    camera.screen = last_item();
    aim_camera(pane.brain, diagram);
    navigate(camera, is_hovered);
    update_beliefs(pane);

    const CardPainter painter{pane, diagram, beliefs_};
    painter.paint();
    if (diagram.cards.empty()) draw_invitation(pane);
    if (carried) take_delivery(pane, diagram, painter, *carried);

    const Vec2 pointer = camera.from_screen(plain(ImGui::GetMousePos()));
    const Frame frame{pane, diagram, painter, pointer,
                      camera.screen.contains(plain(ImGui::GetMousePos()))
                          ? hit_at(diagram, pointer, px(5) / camera.scale)
                          : CardHit{}};
    if (grip_ != Grip::view && (revision_ != pane.brain.document().revision() || is_down(Key::escape)))
        grip_ = Grip::nothing;
    if (is_hovered && grip_ == Grip::nothing && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) press(frame);
    if (grip_ != Grip::nothing && grip_ != Grip::view) {
        has_moved_ = has_moved_ || distance(pointer, pressed_at_) * camera.scale > px(4);
        const bool is_over = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
        has_moved_ ? drag(frame, is_over) : is_over ? click(frame) : void();
    }
    pane.later([this, &brain = pane.brain] { revision_ = brain.document().revision(); });

    const bool wants_menu = is_hovered && grip_ == Grip::nothing && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (wants_menu && !has(pane.selection, frame.hit.address))
        pane.brain.document().select(frame.hit.part == Part::nothing ? Selection{} : Selection{frame.hit.address});
    if (!ImGui::IsAnyMouseDown()) grip_ = Grip::nothing;
    if (is_hovered && !ImGui::IsAnyMouseDown()) explain_card(pane, diagram, frame.hit);
    return wants_menu;
}

void NodeCanvas::update_beliefs(const BrainPane& pane) {
    const std::optional<Brain>& good = pane.brain.last_good();
    if (pane.page.type != Piece::bayes || !good) {
        beliefs_are_of_.reset();
        return beliefs_.clear();
    }
    std::pair question{pane.page.address, pane.brain.suppositions};
    if (beliefs_are_of_ && &beliefs_are_of_->baked() == &good->baked() && beliefs_are_for_ == question) return;
    beliefs_ = beliefs_in(pane.page, *good, question.second);
    beliefs_are_of_ = good;
    beliefs_are_for_ = std::move(question);
}

void NodeCanvas::navigate(Camera& camera, bool is_hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_grabbed = is_hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) ||
                                           (is_down(' ') && ImGui::IsMouseClicked(ImGuiMouseButton_Left)));
    if (grip_ == Grip::nothing &&
        (is_grabbed || (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Right, px(4)))))
        grip_ = Grip::view;
    if (grip_ == Grip::view && !is_grabbed) camera.pan(plain(io.MouseDelta));
    if (grip_ == Grip::view) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!is_hovered) return;
    if (io.MouseWheel != 0) zoom_page(camera, std::pow(1.2, io.MouseWheel), plain(io.MousePos));
    camera.pan({io.MouseWheelH * px(40), 0});
}

void NodeCanvas::press(const Frame& frame) {
    BrainPane& pane = frame.pane;
    const CardHit& hit = frame.hit;
    const bool is_evidence = hit.row && beliefs_.contains(hit.address);
    if (hit.part == Part::fold)
        return pane.later([&brain = pane.brain, address = hit.address] { brain.toggle_fold(address); });
    if (hit.part == Part::open || (hit.card && !is_evidence && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)))
        return pane.enter(hit.address);

    held_ = hit.address;
    pressed_at_ = frame.pointer;
    moved_by_ = {};
    has_moved_ = false;
    const bool is_node = pane.view.owner_of(held_).type == Piece::node;
    grip_ = hit.part == Part::port   ? Grip::wire
            : !hit.card              ? Grip::box
            : hit.part == Part::row  ? is_node ? Grip::node : Grip::row
            : frame.diagram.is_graph ? Grip::cards
                                     : Grip::node;
    if (grip_ == Grip::wire) pressed_at_ = hit.row ? knobs::port(*hit.row) : hit.card->port();
    if (grip_ == Grip::box || grip_ == Grip::wire) return;

    Selection selection = ImGui::GetIO().KeyShift || has(pane.selection, held_) ? pane.selection : Selection{};
    if (!ImGui::GetIO().KeyShift || std::erase(selection, held_) == 0) selection.push_back(held_);
    pane.brain.document().select(std::move(selection));
}

void NodeCanvas::click(const Frame& frame) {
    const CardHit& hit = frame.hit;
    if (!ImGui::GetIO().KeyShift)
        frame.pane.brain.document().select(hit.part == Part::nothing ? Selection{} : Selection{hit.address});
    if (!hit.row || !beliefs_.contains(hit.address)) return;
    Suppositions& evidence = frame.pane.brain.suppositions;
    const std::string key = supposition_for(frame.pane.view.owner_of(hit.address));
    evidence[key] == hit.row->text ? evidence[key].clear() : void(evidence[key] = hit.row->text);
}

void NodeCanvas::drag(const Frame& frame, bool is_over) {
    BrainPane& pane = frame.pane;
    if (grip_ == Grip::cards) return drag_cards(frame);
    if (grip_ == Grip::wire) return drag_wire(frame, is_over);
    if (grip_ == Grip::box) {
        const Box box = Box::around(pressed_at_, frame.pointer);
        frame.painter.fill(box, colours::accent.faded(0.14F));
        Selection caught = ImGui::GetIO().KeyShift ? pane.selection : Selection{};
        for (const Card& card : frame.diagram.cards) {
            if (box.overlaps(card.box) && card.address != pane.page.address) caught.push_back(card.address);
        }
        return pane.brain.document().select(std::move(caught));
    }

    const Element& held = pane.view.owner_of(held_);
    draw_carried(held.caption(), colours::raised);
    const std::optional<Landing> landing = grip_ == Grip::row ? landing_among_rows(frame.diagram, held_, frame.pointer)
                                                              : landing_at(pane.view, frame.diagram, frame.pointer);
    if (!landing || landing->drop.target.is_in(held_)) return;
    mark_landing(frame.painter, *landing);
    if (!is_over) return;
    if (grip_ == Grip::node) return pane.apply(move_node(pane.view, held_, landing->drop));
    pane.apply(reorder(pane.view, held_, landing->drop));
}

void NodeCanvas::drag_cards(const Frame& frame) {
    constexpr double step = 4;
    const Vec2 pulled = (frame.pointer - pressed_at_) / step;
    const Vec2 whole = Vec2{std::round(pulled.x), std::round(pulled.y)} * step;
    const Vec2 by = whole - std::exchange(moved_by_, whole);
    if (by == Vec2{}) return;
    std::set<std::string> keys;
    for (const Card& card : frame.diagram.cards) {
        if (has(frame.pane.brain.document().selection(), card.address)) keys.insert(card.key);
    }
    frame.pane.revise(move_cards(frame.pane.view, frame.pane.page, frame.diagram, keys, by));
}

void NodeCanvas::drag_wire(const Frame& frame, bool is_over) {
    BrainPane& pane = frame.pane;
    const Vec2 bend =
        pane.view.owner_of(held_).type == Piece::transition || pane.view.owner_of(held_).type == Piece::method
            ? Vec2{40, 0}
            : Vec2{0, 40};
    frame.painter.curve({pressed_at_, pressed_at_ + bend, frame.pointer, frame.pointer}, colours::text, 2);
    if (frame.hit.card) frame.painter.outline(frame.hit.card->box.grown(2), colours::accent, 2.5);
    if (!is_over || !pane.brain.camera.screen.contains(plain(ImGui::GetMousePos()))) return;
    if (frame.hit.card) return pane.apply(connect(pane.view, held_, frame.hit.card->address));

    // An empty place gets a blank card. A task's is a primitive one.
    const std::vector<Stock> stock = stock_for(pane.page, pane.view, {});
    const Edit added = drop_stock(pane.view, pane.page, stock[pane.page.kind == "htn" ? 1 : 0], {},
                                  frame.pointer - Vec2{0, metrics::header / 2});
    if (added.selection)
        pane.apply(
            {added.label, connect(BrainView{added.root}, held_, added.selection->front()).root, added.selection});
}

}  // namespace wend::editor
