#pragma once

#include "graph_view.hpp"

namespace wend {

/// Looks out from a node for the subgoals that it can walk to with none in between. Every ordering of such a walk's
/// moves is open and lies on one terrain, so it can be taken either way round, diagonals first.
class SubgoalScan {
public:
    SubgoalScan(const GraphView& graph, const baked::GraphIndex& index, baked::NodeId from)
        : graph_{graph},
          index_{index},
          from_{from},
          start_{graph.nodes[from].cell()},
          lattice_{graph.lattice_of(graph.nodes[from])} {}

    /// Calls `visit(subgoal, offset, first move)` for each whose walk has none of the moves `skipped`.
    void for_each(baked::Moves skipped, auto visit) const {
        std::array<std::int32_t, 8> clear{};
        for (baked::Direction direction = 0; direction < 8; ++direction) {
            if ((skipped >> direction & 1) != 0) continue;
            const baked::Run run = run_from_start(direction);
            clear[direction] = run.length - (run.ends_on_subgoal ? 1 : 0);
            if (run.ends_on_subgoal) report(baked::moves[direction] * run.length, direction, visit);
        }
        for (baked::Direction diagonal = 1; diagonal < 8; diagonal += 2) scan_quadrant(diagonal, clear, visit);
    }

    /// Whether `goal`, on the same floor and not a subgoal, is reached that way.
    bool reaches(baked::Cell goal) const {
        for (baked::Cell at = start_; at != goal;) {
            const baked::Cell rest = goal - at;
            const baked::Direction direction = baked::direction_of(rest);
            const std::int32_t both = std::min(std::abs(rest.x), std::abs(rest.y));
            const std::int32_t wanted = both > 0 ? both : std::abs(rest.x + rest.y);
            const baked::Run run = run_from(at, direction);
            if (run.length - (run.ends_on_subgoal ? 1 : 0) < wanted) return false;
            at = at + baked::moves[direction] * wanted;
        }
        return true;
    }

    baked::Run run_from_start(baked::Direction direction) const {
        if (!index_.subgoal_at(from_)) return whole_run(start_, index_.run(from_, direction), direction);
        if (!graph_.nodes[from_].can_move(direction)) return {};
        const baked::NodeId next = graph_.node_at(lattice_, start_ + baked::moves[direction]);
        return whole_run(start_, index_.run_through(next, direction), direction);
    }

    /// The run out of another node of the same floor, which is not a subgoal.
    baked::Run run_from(baked::Cell cell, baked::Direction direction) const {
        return whole_run(cell, index_.run(graph_.node_at(lattice_, cell), direction), direction);
    }

private:
    void report(baked::Cell offset, baked::Direction first, auto& visit) const {
        visit(index_.subgoal_at(graph_.node_at(lattice_, start_ + offset)), offset, first);
    }

    /// Looks along the straight runs from each node of a diagonal. Each may reach only as far as the one before it did.
    /// The nodes come in batches and the finds are noted without a branch, so that the cache misses overlap.
    void scan_quadrant(baked::Direction diagonal, const std::array<std::int32_t, 8>& clear, auto& visit) const {
        constexpr std::int32_t batch = 16;
        const baked::Cell move = baked::moves[diagonal];
        const std::array sides{baked::turned(diagonal, -1), baked::turned(diagonal, 1)};
        std::array reaches{clear[sides[0]], clear[sides[1]]};
        struct Find {  // with no defaults, which would be filled in at every call
            std::int32_t x;
            std::int32_t y;
        };
        std::array<Find, 2 * batch> found;
        std::array<std::uint32_t, batch> outlooks;
        for (std::int32_t done = 0; done < clear[diagonal] && reaches[0] + reaches[1] > 0;) {
            const std::span ahead{outlooks.data(), static_cast<std::size_t>(std::min(batch, clear[diagonal] - done))};
            baked::Cell cell = start_ + move * done;
            for (std::uint32_t& bits : ahead)
                bits = index_.straights[graph_.node_at(lattice_, cell = cell + move).index].bits;
            std::size_t count = 0;
            for (const std::uint32_t bits : ahead) {
                const baked::Cell offset = move * ++done;
                const baked::Outlook outlook{bits};
                for (std::size_t side = 0; side < 2; ++side) {
                    baked::Run run = outlook.run(sides[side]);
                    if (reaches[side] >= baked::Run::longest) run = whole_run(start_ + offset, run, sides[side]);
                    const std::int32_t length = run.length - static_cast<std::int32_t>(run.ends_on_subgoal);
                    const baked::Cell end = offset + baked::moves[sides[side]] * run.length;
                    found[count] = {end.x, end.y};
                    count += static_cast<std::size_t>(run.ends_on_subgoal) &
                             static_cast<std::size_t>(length < reaches[side]);
                    reaches[side] = std::min(reaches[side], length);
                }
            }
            for (const auto [x, y] : std::span{found}.first(count)) report({x, y}, diagonal, visit);
        }
    }

    /// Follows `run` out of `cell` to its end, if it was too long to store.
    baked::Run whole_run(baked::Cell cell, baked::Run run, baked::Direction direction) const {
        std::int32_t covered = 0;
        while (run.length == baked::Run::longest) {
            covered += run.length;
            const baked::NodeId next = graph_.node_at(lattice_, cell + baked::moves[direction] * covered);
            run = index_.subgoal_at(next) ? baked::Run{0, true} : index_.run(next, direction);
        }
        return {covered + run.length, run.ends_on_subgoal};
    }

    const GraphView& graph_;
    const baked::GraphIndex& index_;
    baked::NodeId from_;
    baked::Cell start_;
    const baked::Lattice& lattice_;
};

}  // namespace wend
