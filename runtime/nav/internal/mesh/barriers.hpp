#pragma once

#include "cutter.hpp"
#include "regions.hpp"

namespace wend::mesh {

/// The regions of a mesh among a scene's blockers. Blockers that touch one another form a cluster. Most clusters can be
/// walked round, and so part nothing from anything; only the rest, the barriers, are cut out and the mesh divided anew.
/// Neither is done again for a cluster that has not changed.
class Barriers {
public:
    explicit Barriers(Memory memory)
        : cutter_{memory},
          trial_{memory},
          landings_{memory},
          divider_{memory},
          verdicts_{memory},
          is_clustered_{memory},
          cluster_{memory},
          barriers_{memory},
          rim_{memory},
          followers_{memory} {}

    void update(const Footing& footing, const Blockers& blockers);

    /// With none, the baked mesh and its regions stand.
    bool empty() const { return barriers_.empty(); }
    const Cuts& cuts() const { return cutter_.cuts(); }
    baked::MeshRegions regions() const { return divider_.regions(); }

private:
    struct Verdict {
        std::optional<std::uint64_t> signature;  ///< Of the cluster that it is for.
        bool is_barrier = false;
    };

    void gather_cluster(const Footing& footing, const Blockers& blockers, const PlacedBlocker& first);
    bool is_near_link(const Footing& footing) const;
    bool can_be_walked_round(const Footing& footing);

    Cutter cutter_;
    Cutter trial_;
    Landings landings_;
    Divider divider_;
    std::pmr::vector<Verdict> verdicts_;  ///< By the first slot of each cluster.
    SparseTable<std::uint8_t> is_clustered_;
    std::pmr::vector<PlacedBlocker> cluster_;
    std::pmr::vector<PlacedBlocker> barriers_;
    std::optional<std::uint64_t> signature_;  ///< Of the barriers that are cut.
    std::pmr::vector<EdgeId> rim_;
    std::pmr::vector<EdgeId> followers_;
};

}  // namespace wend::mesh
