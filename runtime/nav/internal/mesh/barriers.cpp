#include "barriers.hpp"

#include <wend/core/random.hpp>

namespace wend::mesh {
namespace {

std::uint64_t signature_of(std::span<const PlacedBlocker> blockers) {
    std::uint64_t sum = 0;
    for (const PlacedBlocker& blocker : blockers) sum += Rng{blocker.stamp}.next();
    return sum;
}

void sort_by_slot(std::span<PlacedBlocker> blockers) {
    std::ranges::sort(blockers, {}, [](const PlacedBlocker& blocker) { return blocker.handle.slot; });
}

/// Whether a side of one is within `gap` of the other's shape.
bool has_side_near(const PlacedBlocker& one, const PlacedBlocker& other, double gap) {
    Vec2 from = one.corners.back();
    return std::ranges::any_of(one.corners, [&](Vec2 to) {
        return comes_within(other.hull(), {std::exchange(from, to), to}, gap + one.radius);
    });
}

}  // namespace

void Barriers::update(const Footing& footing, const Blockers& blockers) {
    barriers_.clear();
    is_clustered_.reset(blockers.slots());
    verdicts_.resize(std::max(verdicts_.size(), blockers.slots()));
    blockers.for_each([&](const PlacedBlocker& first) {
        if (is_clustered_.get(first.handle.slot) != 0) return;
        gather_cluster(footing, blockers, first);
        Verdict& verdict = verdicts_[first.handle.slot];
        if (const std::uint64_t signature = signature_of(cluster_); signature != verdict.signature) {
            verdict = {signature, is_near_link(footing) || !can_be_walked_round(footing)};
        }
        if (verdict.is_barrier) barriers_.insert(barriers_.end(), cluster_.begin(), cluster_.end());
    });
    if (barriers_.empty() || signature_of(barriers_) == signature_) return;

    signature_.reset();  // in case the host's memory throws
    cutter_.begin(footing);
    for (const PlacedBlocker& barrier : barriers_) cutter_.cut(barrier);
    cutter_.land_links(blockers, landings_);
    divider_.divide(cutter_.view(), landings_, footing.level.catalog);
    signature_ = signature_of(barriers_);
}

void Barriers::gather_cluster(const Footing& footing, const Blockers& blockers, const PlacedBlocker& first) {
    is_clustered_[first.handle.slot] = 1;
    cluster_.assign(1, first);
    for (std::size_t done = 0; done < cluster_.size(); ++done) {
        const PlacedBlocker one = cluster_[done];
        const double reach = footing.clearance + footing.excess_of(one) + 2 * footing.grid().tolerance;
        const auto may_touch = [&, box = one.bounds.grown(2 * reach)](const Box& other) {
            return other.grown(0.01 * other.size().x).overlaps(box);
        };
        blockers.for_each_in(one.floor, may_touch, [&](const PlacedBlocker& other) {
            if (is_clustered_.get(other.handle.slot) != 0) return;
            const double gap = reach + footing.clearance + footing.excess_of(other);
            if (!has_side_near(one, other, gap) && !has_side_near(other, one, gap)) return;
            is_clustered_[other.handle.slot] = 1;
            cluster_.push_back(other);
        });
    }
    sort_by_slot(cluster_);
}

bool Barriers::is_near_link(const Footing& footing) const {
    return std::ranges::any_of(cluster_, [&](const PlacedBlocker& blocker) {
        const Box box = blocker.bounds.grown(footing.clearance + 3 * footing.excess_of(blocker));
        const auto is_near = [&](const Position& end) {
            return end.floor == blocker.floor && box.contains(end.point());
        };
        return std::ranges::any_of(footing.level.catalog.links,
                                   [&](const Link& link) { return is_near(link.from) || is_near(link.to); });
    });
}

/// It can if the rim that its cut leaves is all one chain, which no door or border crosses: then any way through the
/// cluster has a way round, along the rim.
bool Barriers::can_be_walked_round(const Footing& footing) {
    trial_.begin(footing);
    for (const PlacedBlocker& blocker : cluster_) trial_.cut(blocker);
    const View& view = trial_.view();
    trial_.list_rim(rim_);

    bool is_even = true;
    const auto follower_of = [&](EdgeId id) {
        for (id = view[id].next; view[id].twin; id = view[view[id].twin].next) {
            const Edge& crossed = view[id];
            is_even = is_even && crossed.terrain == view[crossed.beyond].terrain &&
                      crossed.terrain == view[view[crossed.twin].beyond].terrain;
        }
        return view[id].terrain == blocked_ground ? id : EdgeId{};
    };
    followers_.clear();
    for (const EdgeId id : rim_) followers_.push_back(follower_of(id));
    std::ranges::sort(followers_);
    if (rim_.empty() || !is_even) return is_even;

    const auto head =
        std::ranges::find_if(rim_, [&](EdgeId id) { return !std::ranges::binary_search(followers_, id); });
    const EdgeId first = head == rim_.end() ? rim_.front() : *head;
    std::size_t count = 1;
    for (EdgeId id = follower_of(first); id && id != first; id = follower_of(id)) ++count;
    return count == rim_.size();
}

}  // namespace wend::mesh
