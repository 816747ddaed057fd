#include "canvas_marks.hpp"

#include <wend/editor/json/numbers.hpp>
#include <wend/editor/level/tiles.hpp>
#include <wend/editor/picture/inks.hpp>
#include <wend/editor/picture/sketch.hpp>
#include <wend/editor/widgets/controls.hpp>

namespace wend::editor {
namespace {

/// Lines at every unit, or every fourth or sixteenth if those would be too close, and stronger ones at every fourth of
/// those.
void draw_grid(const Camera& camera, Vec2 origin, Vec2 spacing, Drawing& drawing) {
    const double pixels = std::min(spacing.x, spacing.y) * camera.scale;
    const Vec2 step = spacing * std::pow(4, std::max(std::ceil(std::log2(px(10) / pixels) / 2), -1.0));
    const Box seen = camera.visible();
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double first = std::ceil((seen.min.*axis - origin.*axis) / step.*axis);
        for (int i = 0; i <= std::min(seen.size().*axis / step.*axis, 1000.0); ++i) {
            auto [from, to] = seen;
            from.*axis = to.*axis = origin.*axis + (first + i) * step.*axis;
            drawing.line(from, to,
                         {{0xb8c8e8, std::fmod(first + i, 4) == 0 ? 0.075F : 0.032F}, 1, depth_of(Ink::area) + 2});
        }
    }
}

void draw_gesture(Editor& editor, const Pointer& pointer, bool is_hovered, Drawing& drawing) {
    const Hand& hand = editor.hand;
    const Stroke stroke = spec_of(hand.tool()).stroke;
    const Pen pen{colours::accent, 2, front_depth};
    const std::vector<Position> points = hand.sketch();
    const std::size_t edges = points.empty() ? 0 : points.size() - (hand.is_sketch_closed() ? 0 : 1);
    for (std::size_t i = 0; i < edges; ++i)
        drawing.line(points[i].point(), points[(i + 1) % points.size()].point(), pen);
    for (const Position& point : points) drawing.dot(point.point(), {colours::text, 6, front_depth + 1});
    if (points.size() == 2 && (hand.tool() == Tool::light || hand.tool() == Tool::trigger))
        drawing.circle(points[0].point(), distance(points[0].point(), points[1].point()), pen);
    if (const std::optional<Box> box = hand.lasso()) {
        drawing.box(*box, {colours::accent.faded(0.12F), 0, front_depth});
        drawing.box(*box, {colours::accent, 1, front_depth});
    }
    if (!is_hovered || stroke == Stroke::probe) return;

    const LevelView& level = editor.view();
    if (stroke == Stroke::brush) {
        const Thing* const grid = grid_to_paint(level, editor.document().selection(), editor.floor);
        drawing.box(
            TileGrid{grid ? grid->json : Json::object({{"origin", json_of(level.origin())}}), level.spacing()}.tile_at(
                pointer.at.point()),
            pen);
    } else if (stroke != Stroke::select) {
        drawing.dot(hand.aim().point(), {colours::accent, 9, front_depth + 2});
    } else if (const auto [thing, is_backdrop] = pick(level, pointer); thing && !is_backdrop && !hand.is_busy()) {
        draw_highlight(level, *thing, editor.floor, colours::accent.faded(0.45F), drawing);
        if (thing->sort == Sort::light)
            drawing.labels.push_back({thing->vertices[0].point(), thing->caption(), colours::light});
    }
}

void draw_badge(Vec2 at, Icon icon, Colour colour, float radius) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(at), radius, im(colours::abyss.faded(0.9F)), 20);
    list.AddCircle(im(at), radius, im(colour.faded(0.7F)), 20, 1.2F * gui().scale());
    draw_icon(icon, at, radius * 1.25F, colour);
}

void draw_tag(const Box& box, std::string_view words, Colour colour, float opacity) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), im(colours::abyss.faded(opacity)), px(4));
    draw_text({box.min.x + px(4), box.centre().y}, words, colour, box.size().x - px(8));
}

Box tag_under(Vec2 at, std::string_view words) {
    const Vec2 half{std::min(width_of(words), px(260)) / 2 + px(4), px(9)};
    const Vec2 middle{std::round(at.x), std::round(at.y) + px(22)};
    return {middle - half, middle + half};
}

void draw_probe_ends(Editor& editor) {
    const Study& study = editor.study;
    const auto draw_end = [&](const Position& at, Icon icon, Colour colour, std::string_view words) {
        if (at.floor != editor.floor) return;
        const Vec2 pixel = editor.camera.to_screen(at.point());
        ImGui::GetWindowDrawList()->AddCircleFilled(im(pixel), px(11), im(colour), 24);
        draw_icon(icon, pixel, px(13), colours::abyss);
        if (!words.empty()) draw_tag(tag_under(pixel, words), words, colour, 0.9F);
    };
    if (study.has_path) {
        const PathAnswer* const answer = study.path_answer();
        const bool is_found = answer && answer->path.status == PathStatus::found;
        draw_end(study.path.from, Icon::play, colours::path, {});
        draw_end(study.path.to, Icon::marker, colours::path,
                 is_found ? "cost " + number_text(answer->path.cost, 4)
                          : std::string{answer ? words_for(answer->path.status) : ""});
    }
    if (study.noise) draw_end(study.noise->at, Icon::noise, colours::sound, {});
    if (study.flow_goal) draw_end(*study.flow_goal, Icon::flow, colours::glass, {});
}

std::string measure_of(const Hand& hand) {
    const std::vector<Position> points = hand.sketch();
    if (points.size() < 2) return {};
    const bool is_rectangle =
        hand.is_sketch_closed() && points.size() == 4 && points[0].y == points[1].y && points[0].x == points[3].x;
    if (!is_rectangle) return number_text(distance(points[points.size() - 2].point(), points.back().point()), 4);
    return number_text(points[2].x - points[0].x, 4) + " × " + number_text(points[2].y - points[0].y, 4);
}

}  // namespace

Drawing draw_guides(Editor& editor, const Pointer& pointer, bool is_hovered) {
    Drawing drawing;
    if (editor.shows_grid) draw_grid(editor.camera, editor.view().origin(), editor.view().spacing(), drawing);
    draw_gesture(editor, pointer, is_hovered, drawing);
    return drawing;
}

void draw_pins_and_labels(Editor& editor, const Layers& layers) {
    constexpr std::size_t most_badges = 600;
    constexpr std::size_t most_dots = 5000;
    constexpr std::size_t most_labels_tried = 400;
    const Camera& camera = editor.camera;
    const Box seen = camera.visible().grown(px(12) / camera.scale);
    std::vector<const Drawing::Pin*> pins;
    for (const Layer& layer : layers) {
        for (const Drawing::Pin& pin : layer.drawing->pins) {
            if (seen.contains(pin.at) && pins.size() < most_dots) pins.push_back(&pin);
        }
    }
    const auto radius =
        static_cast<float>(std::clamp<double>(0.8 * camera.scale * editor.view().unit(), px(6), px(10)));
    std::vector<Box> taken;
    for (const Drawing::Pin* pin : pins) {
        const Vec2 at = camera.to_screen(pin->at);
        if (pins.size() > most_badges) {
            ImGui::GetWindowDrawList()->AddCircleFilled(im(at), px(3), im(pin->colour), 6);
            continue;
        }
        draw_badge(at, pin->icon, pin->colour, radius);
        taken.push_back(Box{at, at}.grown(radius - 1));
    }

    std::size_t tried = 0;
    for (const Layer& layer : layers) {
        for (const Drawing::Label& label : layer.drawing->labels) {
            if (!editor.shows_labels || !seen.contains(label.at) || ++tried > most_labels_tried) continue;
            const Box under = tag_under(camera.to_screen(label.at), label.text);
            for (const double lift : {0.0, 2.0 * px(22)}) {
                const Box box{under.min - Vec2{0, lift}, under.max - Vec2{0, lift}};
                if (std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); })) continue;
                draw_tag(taken.emplace_back(box), label.text, label.colour, 0.6F);
                break;
            }
        }
    }
}

void draw_handles(Editor& editor, const Pointer& pointer, bool is_hovered) {
    draw_probe_ends(editor);
    if (const std::string measure = measure_of(editor.hand); !measure.empty())
        draw_tag(tag_under(editor.camera.to_screen(editor.hand.aim().point()) + Vec2{px(36), 0}, measure), measure,
                 colours::text, 0.9F);
    if (editor.hand.tool() != Tool::select) return;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Grip& grip : grips_of(editor.view(), editor.document().selection(), editor.floor, pointer.reach)) {
        const Vec2 at = editor.camera.to_screen(grip.at);
        if (!editor.camera.screen.contains(at)) continue;
        const bool is_lit = is_hovered && distance(grip.at, pointer.at.point()) <= pointer.reach;
        const float size = px(grip.kind == Grip::Kind::middle ? 3 : 4) + (is_lit ? px(1.5) : 0);
        if (grip.kind == Grip::Kind::corner) {
            const Box box = Box{at, at}.grown(size);
            list.AddRectFilled(im(box.min), im(box.max), im(colours::accent));
            list.AddRectFilled(im(box.grown(-px(1)).min), im(box.grown(-px(1)).max), im(Colour{0xffffff}));
        } else {
            list.AddCircleFilled(im(at), size + px(1), im(colours::accent), 12);
            list.AddCircleFilled(im(at), size - px(0.5),
                                 im(grip.kind == Grip::Kind::middle ? colours::abyss : Colour{0xffffff}), 12);
        }
    }
}

double usual_noise_range(Editor& editor) {
    const auto& bake = editor.level.bake();
    return bake ? bake->level[*bake->level.interest("loud_noise")].range : 20 * editor.view().unit();
}

std::string_view words_for(PathStatus status) {
    switch (status) {
        case PathStatus::searching: return "searching";
        case PathStatus::found: return "found";
        case PathStatus::start_blocked: return "no room at the start";
        case PathStatus::goal_blocked: return "no room at the goal";
        case PathStatus::unreachable: return "unreachable";
        default: return {};
    }
}

}  // namespace wend::editor
