#include "tracer.hpp"

namespace wend::mesh {

void Tracer::begin(const View& view, const Place& start, bool one_rate) {
    view_ = &view;
    only_rate_ = one_rate ? view.rate(start.polygon) : 0;
    end_ = start.at;
    length_ = 0;
    legs_ = 0;
    first_of_leg_ = 0;
    visits_.assign(1, {start.polygon});
    visit_of_.reset(view.polygon_count());
}

bool Tracer::go_to(Vec2 end) {
    const std::size_t before = std::exchange(first_of_leg_, visits_.size());
    for (std::size_t i = before; i < first_of_leg_; ++i) {
        if (holds_end(visits_[i])) reach({visits_[i].polygon, {}, Id<Visit>{i}, legs_, visits_[i].doors});
    }
    start_ = std::exchange(end_, end);
    length_ = distance(start_, end);
    heading_ = length_ > 0 ? (end - start_) / length_ : Vec2{1, 0};
    for (std::size_t done = 0; done < pending_.size();) cross_polygon(pending_[done++]);
    pending_.clear();
    ++legs_;
    return std::ranges::any_of(last_leg(), [this](const Visit& visit) { return holds_end(visit); });
}

Id<Tracer::Visit> Tracer::arrival_in(PolygonId polygon) const {
    const Id<Visit> id = visit_of_.get(polygon.index);
    return id && id.index >= first_of_leg_ && holds_end(visits_[id.index]) ? id : Id<Visit>{};
}

void Tracer::reach(const Visit& visit) {
    Id<Visit>& known = visit_of_[visit.polygon.index];
    if (!known || known.index < first_of_leg_) {
        known = Id<Visit>{visits_.size()};
        visits_.push_back(visit);
    } else if (visit.doors < visits_[known.index].doors) {
        visits_[known.index] = visit;
    } else {
        return;
    }
    pending_.push_back(known);
}

void Tracer::cross_polygon(Id<Visit> id) {
    Visit visit = visits_[id.index];
    // Where a leg takes over, its start may be just outside the polygon, and its line may miss it altogether.
    visit.from = visit.entered_by ? infinity : 0;
    visit.to = visit.entered_by ? -infinity : 0;
    view_->for_each_edge(visit.polygon, [&](EdgeId edge_id, const Segment& edge) {
        const double from_aside = cross(heading_, edge.from - start_);
        const double to_aside = cross(heading_, edge.to - start_);
        if (std::min(from_aside, to_aside) > slack || std::max(from_aside, to_aside) < -slack) return;
        const Vec2 from{dot(heading_, edge.from - start_), from_aside};
        const Vec2 to{dot(heading_, edge.to - start_), to_aside};
        Box met;
        if (std::abs(from.y) <= slack) met.add(from);
        if (std::abs(to.y) <= slack) met.add(to);
        if (from.y * to.y < 0) met.add(lerp(from, to, from.y / (from.y - to.y)));

        visit.from = std::min(visit.from, met.min.x);

        visit.to = std::max(visit.to, met.max.x);

        const Edge& crossed = (*view_)[edge_id];
        if (visit.entered_by && crossed.twin == visit.entered_by) return;
        const double rate = view_->rate_beyond(crossed);
        if (met.max.x < -slack || met.min.x > length_ + slack ||
            (only_rate_ > 0 ? rate != only_rate_ : rate == infinity))
            return;
        const auto doors = static_cast<std::uint32_t>(view_->baked().terrains[crossed.terrain].doors.size());
        reach({crossed.beyond, edge_id, id, visit.leg, visit.doors + doors});
    });
    visits_[id.index] = visit;
}

}  // namespace wend::mesh
