#include "path_data.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wend::cli::svg {
namespace {

Stroke stroke_between(Vec2 from, Vec2 to) {
    const double radians = std::atan2(to.y - from.y, to.x - from.x);
    return {Tick::nearest(from), Tick::nearest(to), static_cast<std::int32_t>(std::lround(radians * 1e5))};
}

/// Writes relative commands, which are the shortest.
class Pen {
public:
    void move_to(Tick to) { write('m', to); }
    void line_to(Tick to) { write(to.y == at_.y ? 'h' : to.x == at_.x ? 'v' : 'l', to); }
    std::string finish() { return std::move(text_); }

private:
    void write(char command, Tick to) {
        text_ += command;
        if (command != 'v') text_ += std::to_string(to.x - at_.x);
        if ((command == 'm' || command == 'l') && to.y >= at_.y) text_ += ' ';
        if (command != 'h') text_ += std::to_string(to.y - at_.y);
        at_ = to;
    }

    Tick at_;
    std::string text_;
};

/// Draws `strokes`, which are sorted, lifting the pen only where none goes on, and going straight where it can.
std::string trace(std::span<const Stroke> strokes) {
    std::vector<bool> drawn(strokes.size());
    const auto take_after = [&](const Stroke& last) {
        const Stroke* next = nullptr;
        for (const Stroke& stroke : std::ranges::equal_range(strokes, last.to, {}, &Stroke::from)) {
            if (drawn[static_cast<std::size_t>(&stroke - strokes.data())]) continue;
            if (!next || stroke.heading == last.heading) next = &stroke;
        }
        if (next) drawn[static_cast<std::size_t>(next - strokes.data())] = true;
        return next;
    };

    Pen pen;
    for (std::size_t first = 0; first < strokes.size(); ++first) {
        if (drawn[first]) continue;
        drawn[first] = true;
        pen.move_to(strokes[first].from);
        for (const Stroke* stroke = &strokes[first]; stroke;) {
            const Stroke* const next = take_after(*stroke);
            if (!next || next->heading != stroke->heading) pen.line_to(stroke->to);
            stroke = next;
        }
    }
    return pen.finish();
}

}  // namespace

Tick Tick::nearest(Vec2 pixels) {
    const auto ticks = [](double value) {
        constexpr double far_off_the_page = 1e9;
        return static_cast<std::int32_t>(
            std::lround(std::clamp(value * ticks_per_pixel, -far_off_the_page, far_off_the_page)));
    };
    return {ticks(pixels.x), ticks(pixels.y)};
}

void Lines::add(Vec2 from, Vec2 to) {
    // With all lines pointing one way, sorting brings the start of each run before the rest of it.
    const bool is_backward = Tick::nearest(to) < Tick::nearest(from);
    strokes_.push_back(is_backward ? stroke_between(to, from) : stroke_between(from, to));
}

std::string Lines::path_data() const {
    std::vector<Stroke> strokes = strokes_;
    std::ranges::sort(strokes);
    strokes.erase(std::ranges::unique(strokes).begin(), strokes.end());
    return trace(strokes);
}

void Shape::add(std::span<const Vec2> corners) {
    double area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);

    // All must wind the same way, or their overlaps would be holes.
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        const Stroke edge = area >= 0 ? stroke_between(from, to) : stroke_between(to, from);
        if (edge.from != edge.to) edges_.push_back(edge);
    }
}

std::string Shape::path_data() const {
    std::vector<Stroke> edges = edges_;
    std::vector<Stroke> reversed = edges_;
    for (Stroke& edge : reversed) std::swap(edge.from, edge.to);
    std::ranges::sort(edges);
    std::ranges::sort(reversed);

    // As many edges enter each point as leave it, before this and after, so every trace ends where it began.
    std::vector<Stroke> border;
    const auto ends = [](const Stroke& edge) { return std::pair{edge.from, edge.to}; };
    std::ranges::set_difference(edges, reversed, std::back_inserter(border), {}, ends, ends);
    return trace(border);
}

std::string dots_data(std::span<const Vec2> dots) {
    Pen pen;
    for (const Vec2 dot : dots) {
        pen.move_to(Tick::nearest(dot));
        pen.line_to(Tick::nearest(dot));
    }
    return pen.finish();
}

}  // namespace wend::cli::svg
