#include "hand.hpp"

#include <wend/base/maths.hpp>

#include "tiles.hpp"

namespace wend::editor {
namespace {

std::vector<Position> rectangle(const Position& a, const Position& b) {
    const auto [min, max] = Box::around(a.point(), b.point());
    return {on_floor(min, a.floor), {max.x, min.y, a.floor}, on_floor(max, a.floor), {min.x, max.y, a.floor}};
}

bool may_span_floors(Tool tool) {
    return tool == Tool::link || tool == Tool::route;
}

}  // namespace

void Hand::take(Tool tool, Document& document) {
    cancel(document);
    tool_ = tool;
}

bool Hand::cancel(Document& document) {
    const bool was_busy = is_busy();
    if (grasp_ != Grasp::none) document.abandon();
    grasp_ = Grasp::none;
    points_.clear();
    return was_busy;
}

void Hand::retract() {
    if (!points_.empty() && grasp_ == Grasp::none) points_.pop_back();
}

void Hand::take_aim(const Pointer& pointer, const LevelView& level) {
    aim_ = on_floor(snapped(level, pointer, spec_of(tool_).makes), pointer.at.floor);
    if (points_.empty()) return;
    if (!may_span_floors(tool_)) aim_.floor = points_.front().floor;
    const Position& last = points_.back();
    if (pointer.extends && aim_.floor == last.floor)
        aim_ = on_floor(straightened(last.point(), aim_.point()), aim_.floor);
    if (tool_ == Tool::ladder) aim_.x = last.x;
    const Position& first = points_.front();
    if (points_.size() > 2 && first.floor == aim_.floor && distance(first.point(), pointer.at.point()) <= pointer.reach)
        aim_ = first;
}

void Hand::press(const Pointer& pointer, const LevelView& level, Document& document) {
    take_aim(pointer, level);
    pressed_at_ = last_at_ = pointer.at;
    is_dragged_ = false;
    if (stroke() == Stroke::select) {
        grasp(pointer, level, document);
    } else if (stroke() == Stroke::brush) {
        const Thing* const grid = grid_to_paint(level, document.selection(), pointer.at.floor);
        paints_solid_ =
            !pointer.extends && !(grid && TileGrid{grid->json, level.spacing()}.is_solid_at(pointer.at.point()));
        grasp_ = Grasp::brush;
        move(pointer, level, document);
    } else if (stroke() != Stroke::probe) {
        add_point(pointer, level, document);
    }
}

void Hand::grasp(const Pointer& pointer, const LevelView& level, Document& document) {
    before_ = level;
    if (const std::optional<Grip> grip = grip_under(level, document.selection(), pointer)) {
        grasp_ = Grasp::grip;
        grip_ = *grip;
        return;
    }
    const auto [thing, is_backdrop] = pick(level, pointer);
    pressed_on_ = thing ? std::optional{thing->address} : std::nullopt;
    const bool is_selected = thing && has(document.selection(), thing->address);
    const bool is_fixed = thing && (thing->is_locked || (is_backdrop && !is_selected));
    grasp_ = !thing || is_fixed || (pointer.extends && !is_selected) ? Grasp::lasso : Grasp::things;
    if (grasp_ == Grasp::lasso) return;
    if (!is_selected) document.select({thing->address});
    handle_ = std::ranges::min(thing->vertices, {}, [&](const Position& vertex) {
                  return vertex.floor == pointer.at.floor ? distance(vertex.point(), pointer.at.point()) : infinity;
              }).point();
}

void Hand::add_point(const Pointer& pointer, const LevelView& level, Document& document) {
    if (points_.empty()) {
        points_.push_back(aim_);
        grasp_ = Grasp::point;
    } else if (stroke() == Stroke::box || stroke() == Stroke::segment ||
               (points_.size() > 2 && aim_ == points_.front())) {
        make(sketch(), level, document);
    } else if (aim_ != points_.back()) {
        points_.push_back(aim_);
    }
    take_aim(pointer, level);
}

void Hand::double_click(const Pointer& pointer, const LevelView& level, Document& document) {
    if (stroke() == Stroke::line || stroke() == Stroke::polygon) return finish(level, document);
    if (stroke() == Stroke::point) return;
    const std::optional<Grip> grip =
        tool_ == Tool::select ? grip_under(level, document.selection(), pointer) : std::nullopt;
    if (grip && grip->kind == Grip::Kind::corner)
        return document.apply(remove_corner(level, grip->address, grip->index));
    const Thing* const thing = tool_ == Tool::select ? pick(level, pointer).thing : nullptr;
    for (std::size_t i = 0; thing && i < thing->edges(); ++i) {
        const auto onto_edge = [&](Vec2 point) {
            return nearest_on(thing->vertices[i].point(), thing->after(i).point(), point);
        };
        if (thing->vertices[i].floor == pointer.at.floor &&
            distance(onto_edge(pointer.at.point()), pointer.at.point()) <= pointer.reach)
            return document.apply(
                insert_corner(level, thing->address, i, onto_edge(snapped(level, pointer, thing->sort))));
    }
    press(pointer, level, document);
}

void Hand::move(const Pointer& pointer, const LevelView& level, Document& document) {
    if (stroke() != Stroke::select && stroke() != Stroke::probe) take_aim(pointer, level);
    if (grasp_ == Grasp::none) return;
    const Position previous = std::exchange(last_at_, on_floor(pointer.at.point(), pressed_at_.floor));
    is_dragged_ = is_dragged_ || distance(pointer.at.point(), pressed_at_.point()) > pointer.reach * 0.6;
    if (grasp_ == Grasp::brush)
        document.revise(paint_tiles(level, document.selection(), previous, last_at_.point(), paints_solid_));
    if (!is_dragged_ || pointer.at.floor != pressed_at_.floor) return;
    if (grasp_ == Grasp::things) drag_things(pointer, document);
    if (grasp_ == Grasp::grip) drag_grip(pointer, document);
}

void Hand::drag_things(Pointer pointer, Document& document) const {
    const Vec2 dragged = pointer.at.point() - pressed_at_.point();
    pointer.at = on_floor(handle_ + dragged, pointer.at.floor);
    Vec2 to = snapped(*before_, pointer, before_->find(*pressed_on_)->sort, document.selection());
    if (pointer.extends) to = straightened(handle_, to);
    document.revise(move_things(*before_, document.selection(), pressed_at_.floor, to - handle_));
}

void Hand::drag_grip(const Pointer& pointer, Document& document) const {
    const Thing& thing = *before_->find(grip_.address);
    const Vec2 to = snapped(*before_, pointer, thing.sort, document.selection());
    const Vec2 spoke = pointer.at.point() - thing.vertices.front().point();
    const double degrees_a_step = pointer.grid > 0 ? 15 : 1;
    switch (grip_.kind) {
        case Grip::Kind::corner:
            return document.revise(move_corner(*before_, document.selection(), thing.vertices[grip_.index], to));
        case Grip::Kind::middle: return document.revise(insert_corner(*before_, grip_.address, grip_.index, to));
        case Grip::Kind::facing:
            return document.revise(
                set_field(*before_, {grip_.address}, "facing",
                          std::round(std::atan2(spoke.y, spoke.x) * 180 / pi / degrees_a_step) * degrees_a_step));
        case Grip::Kind::radius:
            return document.revise(
                set_field(*before_, {grip_.address}, radius_of(thing, 1)->first, rounded(length(spoke), pointer)));
    }
}

void Hand::click(const Pointer& pointer, Document& document) const {
    Selection selection = pointer.extends ? document.selection() : Selection{};
    if (pressed_on_ && std::erase(selection, *pressed_on_) == 0) selection.push_back(*pressed_on_);
    document.select(std::move(selection));
}

void Hand::release(const Pointer& pointer, const LevelView& level, Document& document) {
    move(pointer, level, document);
    if (grasp_ == Grasp::point) {
        if (stroke() == Stroke::point || (is_dragged_ && aim_ != points_.front())) make(sketch(), level, document);
    } else if (const std::optional<Box> box = lasso()) {
        Selection caught = things_within(level, pressed_at_.floor, *box);
        if (pointer.extends) caught.insert(caught.end(), document.selection().begin(), document.selection().end());
        document.select(std::move(caught));
    } else if (!is_dragged_ && (grasp_ == Grasp::things || grasp_ == Grasp::lasso)) {
        click(pointer, document);
    }
    document.settle();
    grasp_ = Grasp::none;
    before_.reset();
}

void Hand::finish(const LevelView& level, Document& document) {
    if (grasp_ == Grasp::none && !points_.empty()) make(points_, level, document);
}

void Hand::make(std::vector<Position> points, const LevelView& level, Document& document) {
    points_.clear();
    // A reload may have taken a floor away since they were clicked.
    if (std::ranges::any_of(points, [&](const Position& point) { return point.floor.index >= level.floors().size(); }))
        return;
    if (stroke() == Stroke::polygon && points.size() > 1 && points.front() == points.back()) points.pop_back();
    Box bounds;
    for (const Position& point : points) bounds.add(point.point());
    const bool needs_area = stroke() == Stroke::box || stroke() == Stroke::polygon;
    const bool is_enough = needs_area ? points.size() > 2 && bounds.size().x > 0 && bounds.size().y > 0
                                      : stroke() == Stroke::point || (points.size() > 1 && points[0] != points[1]);
    if (is_enough) document.apply(draw(level, tool_, points));
}

bool Hand::is_sketch_closed() const {
    return stroke() == Stroke::box || stroke() == Stroke::polygon;
}

std::vector<Position> Hand::sketch() const {
    std::vector<Position> points = points_;
    const bool is_first_drag = grasp_ == Grasp::point && is_dragged_;
    if (points.empty() || (stroke() == Stroke::point && !is_first_drag)) return points;
    if (stroke() == Stroke::box || (stroke() == Stroke::polygon && is_first_drag))
        return rectangle(points.front(), aim_);
    points.push_back(aim_);
    return points;
}

std::optional<Box> Hand::lasso() const {
    if (grasp_ != Grasp::lasso || !is_dragged_) return std::nullopt;
    return Box::around(pressed_at_.point(), last_at_.point());
}

}  // namespace wend::editor
