#include "bake.hpp"

#include <new>
#include <stdexcept>

#include <wend/baked/internal/container.hpp>
#include <wend/source/check.hpp>
#include <wend/source/describe.hpp>

#include "checks/stages.hpp"
#include "enclose_brains.hpp"
#include "graph/stages.hpp"
#include "index/bend_labels.hpp"
#include "index/soundings.hpp"
#include "index/subgoal_labels.hpp"
#include "mesh/stages.hpp"
#include "side/stages.hpp"
#include "space/make_space.hpp"

namespace wend::bake {
namespace {

baked::Navgraph make_navgraph(const Job& job, AgentId agent) {
    const Agent& own = job.level.catalog.agents[agent];
    job.report({"navgraph", own.name});
    Surveyor surveyor{job.level, agent};
    Draft draft{.firsts = std::vector<Vec2>(job.level.catalog.floors.size())};
    if (!own.is_platformer) {
        draft = lay_lattices(job, surveyor);
        job.report({"navgraph", own.name, 0.5});
        add_waypoints_and_links(job, agent, surveyor, draft);
        keep_what_seeds_reach(job, agent, surveyor, draft);
        if (draft.nodes.empty()) report_no_nodes(job, agent, R"("radius")");
    }
    GraphView graph = partition(draft, job.level.catalog, job.store);
    graph.terrains = surveyor.terrains(job.store);
    return find_regions(job, graph);
}

baked::GraphIndex make_graph_index(const Job& job, AgentId agent) {
    const auto report = [&](double done) { job.report({"graph index", job.level.catalog.agents[agent].name, done}); };
    report(0);
    const GraphView graph{job.level.graphs[agent.index], job.level.catalog};
    baked::GraphIndex index = find_subgoals(job, graph);
    index.labels = label_subgoals(job, graph, index, report);
    return index;
}

baked::MeshIndex make_mesh_index(const Job& job, AgentId agent) {
    const auto report = [&](double done) { job.report({"mesh index", job.level.catalog.agents[agent].name, done}); };
    report(0);
    const baked::Navmesh& mesh = job.level.meshes[agent.index];
    const std::size_t soundings = stored_size(baked::MeshIndex{}) + mesh.vertices.size() * sizeof(baked::Soundings);
    if (soundings > job.settings.index_budget || job.level.catalog.agents[agent].is_platformer) return {};
    baked::MeshIndex index = take_soundings(job, mesh);
    if (!index.soundings.empty()) index.labels = label_bends(job, mesh, index, report);
    return index;
}

/// Calls `make(job, agent)` for each agent.
template <class T>
std::span<const T> for_each_agent(const Job& job, T (*make)(const Job&, AgentId)) {
    const std::span<T> made = job.store.make<T>(job.level.catalog.agents.size());
    for (std::size_t i = 0; i < made.size(); ++i) made[i] = make(job, AgentId{i});
    return made;
}

std::vector<std::byte> write_and_verify(const Job& job) {
    job.report({"file"});
    std::vector<std::byte> bytes = baked::write_level(job.level);
    if (bytes.size() > baked::largest_file) {
        throw std::length_error{"the file would be over 2 GB; use a larger \"spacing\" or fewer agents"};
    }
    const Result<Level> loaded = Level::load(bytes);
    if (!loaded && loaded.error().code == ErrorCode::out_of_memory) throw std::bad_alloc{};
    if (!loaded) throw std::logic_error{loaded.error().message};
    check_route_legs(job, *loaded);
    test_claims(job, *loaded);
    job.report({"file", {}, 1});
    return bytes;
}

std::optional<std::vector<std::byte>> run(Job& job) {
    job.report({"geometry"});
    const Materials materials{job.source, job.store};
    job.level.catalog = make_catalog(job, materials);
    job.level.brains = enclose_brains(job);
    if (job.diagnostics.failed() || !check_lattices(job)) return std::nullopt;

    job.level.space.grid = choose_grid(job.level.catalog);
    job.level.space = make_space(job, materials);
    check_seeds(job);
    job.level.graphs = for_each_agent(job, make_navgraph);
    if (job.findings.failed()) return std::nullopt;

    job.level.meshes = for_each_agent(job, make_navmesh);
    check_placements(job);
    if (job.level.catalog.viewpoint == Viewpoint::side) {
        job.level.side_graphs = for_each_agent(job, make_side_graph);
    } else {
        find_chokepoints(job);
    }
    if (!job.settings.quick) {
        job.level.indexes = for_each_agent(job, make_graph_index);
        job.level.mesh_indexes = for_each_agent(job, make_mesh_index);
    }
    return write_and_verify(job);
}

}  // namespace

std::optional<std::vector<std::byte>> bake(const source::Level& level, const Settings& settings,
                                           source::Diagnostics& diagnostics) {
    if (!source::check(level, diagnostics)) return std::nullopt;
    try {
        baked::Store store;
        Findings findings{level, settings};
        Job job{level, settings, diagnostics, findings, store, Workers{settings.threads, settings.should_stop}};
        std::optional<std::vector<std::byte>> bytes = run(job);
        findings.report(diagnostics);
        if (bytes) findings.report_idle_acceptances(diagnostics);
        if (!findings.failed() || settings.despite_failed_checks) return bytes;
    } catch (const Stopped&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        diagnostics.error(0, "the bake ran out of memory; use a larger \"spacing\", or split the level");
    } catch (const std::length_error& limit) {
        diagnostics.error(0, limit.what());
    } catch (const std::logic_error& fault) {
        diagnostics.error(
            0, std::string{"the bake met a fault in Wend itself; please report it with this level: "} + fault.what());
    }
    return std::nullopt;
}

}  // namespace wend::bake
