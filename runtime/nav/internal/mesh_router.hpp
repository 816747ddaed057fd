#pragma once

#include "mesh/beam_search.hpp"
#include "mesh/funnel.hpp"
#include "mesh/lookup.hpp"
#include "mesh/path_writer.hpp"
#include "mesh/reach.hpp"
#include "router.hpp"

namespace wend {

/// Answers a question on the navmesh: from the labels if their route is open, from the regions if there is no way, and
/// otherwise by a search. If the route comes near blockers that were not cut, it cuts them and searches again.
class MeshRouter final : public Router {
public:
    MeshRouter(const Scene& scene, const Question& question, Memory memory);

    void clear() override { search_.clear(); }
    void set_out() override { stage_ = place_ends(); }
    bool advance(Budget& budget, TargetTest test) override;
    bool still_holds(bool is_patient) override;
    void write(Path& path) override;

    std::size_t expanded() const override { return search_.expanded(); }
    void draw_explored(FloorId floor, Canvas& canvas) const override;

private:
    enum class Stage : std::uint8_t { placing_targets, searching, ended };

    Stage place_ends();
    Stage aim_at_goal();
    bool look_up();
    bool cut_near_route();
    Stage begin_search();
    Stage settle_for_less(PathStatus why);
    Stage place_next_target(TargetTest test);
    bool has_target_in_reach(TargetTest test);
    Stage arrive(TargetTest test);
    Stage fail(PathStatus why);
    bool has_path() const { return status_ == PathStatus::found || status_ == PathStatus::partial; }
    bool reaches(const mesh::Place& place);

    const Question& question_;
    mesh::Visitor visitor_;
    mesh::Reach reach_;
    mesh::Lookup lookup_;
    mesh::BeamSearch search_;
    mesh::Funnel funnel_;
    mesh::Survey survey_;

    Stage stage_ = Stage::ended;
    PathStatus status_ = PathStatus::none;
    mesh::Place start_;
    mesh::Place goal_;
    Target target_;
    mesh::Sites goals_;

    mesh::Route route_;
};

}  // namespace wend
