#include <wend/bake/support/collections.hpp>
#include <wend/source/describe.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::NodeId;

class Joiner {
public:
    Joiner(const Job& job, AgentId agent, Surveyor& surveyor, Draft& draft)
        : job_{job},
          agent_{agent},
          surveyor_{surveyor},
          draft_{draft},
          graph_{partition(draft, job.level.catalog, scratch_)} {}

    void add_links() {
        const Table<Link>& links = job_.level.catalog.links;
        for (const Link& link : links) {
            const LinkId id = links.id_of(link);
            const bool can_start = check_end(id, "start", link.from);
            if (!check_end(id, "end", link.to) || !can_start) continue;
            const NodeId from = node_for(link.from);
            const NodeId to = node_for(link.to);
            const baked::TerrainId terrain = surveyor_.terrain_of_link(position_of(from), position_of(to));
            if (from != to) draft_.edges.push_back({from, to, terrain, id});
            if (from != to && !link.one_way) draft_.edges.push_back({to, from, terrain, id});
        }
    }

    void add_waypoints(FloorId floor) {
        const source::Floor& source = job_.source.floors[floor.index];
        const std::string owner = subject_of(job_.source, floor).description;
        const auto subject = [&](std::size_t i) { return subject_of("waypoint", source.waypoints, i, owner); };

        std::vector<NodeId> nodes;
        std::map<std::string_view, NodeId> by_name;
        for (const source::Waypoint& waypoint : source.waypoints) {
            const Position at = on_floor(waypoint.at, floor);
            if (!surveyor_.can_stand(at)) warn_of_no_room(Code::waypoint_without_room, subject(nodes.size()), at);
            nodes.push_back(surveyor_.can_stand(at) ? node_for(at) : NodeId{});
            by_name[waypoint.name] = nodes.back();
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            for (const std::string& name : source.waypoints[i].to) {
                if (!nodes[i] || !by_name[name] || join(nodes[i], by_name[name])) continue;
                warn(Code::waypoints_not_joined, subject(i), on_floor(source.waypoints[i].at, floor),
                     " cannot walk straight from " + subject(i).description + " to " + source::quote(name) +
                         ", so they are not joined; put a waypoint between them");
            }
        }
    }

    void join_free_nodes() {
        graph_ = partition(draft_, job_.level.catalog, scratch_);
        for (std::size_t i = graph_.lattice_nodes(); i < graph_.nodes.size(); ++i) {
            graph_.for_each_node_near(position_of(NodeId{i}), [&](NodeId other, Vec2) { join(NodeId{i}, other); });
        }
        sort_unique(draft_.edges);
    }

private:
    void warn(Code code, const Subject& subject, const Position& at, const std::string& problem) const {
        const std::string_view name = job_.level.catalog.agents[agent_].name;
        job_.findings.add({code, subject, "agent " + source::quote(name) + problem, at, name});
    }

    void warn_of_no_room(Code code, const Subject& subject, const Position& at) const {
        warn(code, subject, at,
             " cannot stand at " + subject.description + ", and will not use it; move it clear of the walls");
    }

    /// Returns whether the agent can stand there.
    bool check_end(LinkId link, const std::string& which, const Position& at) const {
        if (surveyor_.can_stand(at)) return true;
        Subject subject = subject_of("link", job_.source.links, link.index);
        subject.description = "the " + which + " of " + subject.description;
        if (surveyor_.is_in_open_space(at)) {
            warn_of_no_room(Code::link_without_room, subject, at);
        } else if (agent_ == AgentId{0}) {  // it is the same for all
            job_.findings.add(
                {Code::link_ends_nowhere, subject,
                 subject.description +
                     " is inside a wall or outside the outline, so no agent will use it; move it into open space",
                 at});
        }
        return false;
    }

    Position position_of(NodeId node) const {
        return node.index < graph_.lattice_nodes() ? graph_.position_of(node)
                                                   : added_[node.index - graph_.lattice_nodes()];
    }

    /// The node that is there, or a new free one.
    NodeId node_for(const Position& at) {
        const baked::Grid& grid = job_.level.space.grid;
        if (const NodeId on_lattice = graph_.node_on(at, grid.tolerance)) return on_lattice;

        const auto [entry, is_new] = free_nodes_.try_emplace({at.floor, grid.snap(at.point())}, draft_.nodes.size());
        if (is_new) {
            baked::Setting setting{.floor = at.floor, .here = surveyor_.terrain_of(at.floor, {at.point(), at.point()})};
            setting.toward.fill(setting.here);
            draft_.nodes.push_back(baked::Node::make({}, 0, Id<baked::Setting>{draft_.settings(setting)}));
            draft_.free_points.push_back(at.point());
            added_.push_back(at);
        }
        return entry->second;
    }

    /// Returns whether the agent can walk straight between them.
    bool join(NodeId a, NodeId b) {
        if (a == b) return true;
        const FloorId floor = position_of(a).floor;
        const Segment walk{position_of(a).point(), position_of(b).point()};
        if (!surveyor_.is_clear(floor, walk, surveyor_.clearance())) return false;
        const baked::TerrainId terrain = surveyor_.terrain_of(floor, walk);
        draft_.edges.insert(draft_.edges.end(), {{a, b, terrain}, {b, a, terrain}});
        return true;
    }

    const Job& job_;
    AgentId agent_;
    Surveyor& surveyor_;
    Draft& draft_;
    baked::Store scratch_;
    GraphView graph_;
    std::map<std::pair<FloorId, baked::GridPoint>, NodeId> free_nodes_;
    std::vector<Position> added_;
};

}  // namespace

void add_waypoints_and_links(const Job& job, AgentId agent, Surveyor& surveyor, Draft& draft) {
    const auto has_waypoints = [](const source::Floor& floor) { return !floor.waypoints.empty(); };
    if (job.source.links.empty() && std::ranges::none_of(job.source.floors, has_waypoints)) return;

    Joiner joiner{job, agent, surveyor, draft};
    for (std::size_t floor = 0; floor < job.source.floors.size(); ++floor) joiner.add_waypoints(FloorId{floor});
    joiner.add_links();
    joiner.join_free_nodes();
}

}  // namespace wend::bake
