#pragma once

#include <wend/bake/support/interner.hpp>

#include "obstacles.hpp"

namespace wend::bake {

/// Makes each floor's sound mesh, and the table of barriers that they share.
class SoundMesher {
public:
    SoundMesher(const Catalog& catalog, baked::Store& store);

    baked::SoundMesh make(const Subdivision& obstacles);
    Table<baked::Barrier> barriers() const;

private:
    ObstacleLabels labels_;
    baked::Store& store_;
    Interner<LabelSet> barriers_;
};

}  // namespace wend::bake
