#include "drawing.hpp"

#include <array>
#include <utility>

#include <wend/base/maths.hpp>

namespace wend::editor {

void Drawing::add(const Pen& pen, std::initializer_list<Vec2> points) {
    if (batches_.empty()) origin_ = *points.begin();
    if (batches_.empty() || batches_[last_].pen != pen) {
        last_ = static_cast<std::size_t>(std::ranges::find(batches_, pen, &Batch::pen) - batches_.begin());
        if (last_ == batches_.size()) batches_.push_back({pen});
    }
    Batch& batch = batches_[last_];
    if (batch.points.size() % Batch::run_length == 0) batch.runs.emplace_back();
    for (const Vec2 point : points) {
        batch.points.push_back({static_cast<float>(point.x - origin_.x), static_cast<float>(point.y - origin_.y)});
        batch.runs.back().add(point);
    }
}

void Drawing::arrow(Vec2 from, Vec2 to, double head, const Pen& pen) {
    const Vec2 back = normalized(from - to) * head;
    line(from, to, pen);
    for (const double side : {-0.5, 0.5}) line(to, to + back + perpendicular(back) * side, pen);
}

void Drawing::polygon(std::span<const Vec2> corners, const Pen& pen) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (pen.width > 0) line(corners[i], corners[(i + 1) % corners.size()], pen);
        if (pen.width == 0 && i >= 2) add(pen, {corners[0], corners[i - 1], corners[i]});
    }
}

void Drawing::box(const Box& box, const Pen& pen) {
    polygon(std::array{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}}, pen);
}

void Drawing::circle(Vec2 centre, double radius, const Pen& pen, std::size_t sides) {
    const Vec2 turn = direction_at(2 * pi / static_cast<double>(sides));
    Vec2 spoke{radius, 0};
    for (std::size_t i = 0; i < sides; ++i) {
        const Vec2 from = centre + std::exchange(spoke, rotated(spoke, turn));
        pen.width > 0 ? line(from, centre + spoke, pen) : add(pen, {centre, from, centre + spoke});
    }
}

}  // namespace wend::editor
