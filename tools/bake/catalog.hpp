#pragma once

#include <map>
#include <tuple>

#include "job.hpp"

namespace wend::bake {

/// Numbers the materials: plain wall, then the designer's, then, as walls and doors use them, the built-in one and each
/// departure from a material.
class Materials {
public:
    Materials(const source::Level& level, baked::Store& store);

    /// `substance` must be that of something in the level.
    MaterialId of(const source::Substance& substance) const { return ids_.at(key(substance)); }
    std::span<const Material> all() const { return all_; }

private:
    using Recipe = std::tuple<std::string, std::optional<bool>, std::optional<double>>;
    static Recipe key(const source::Substance& substance) {
        return {substance.material, substance.blocks_sight, substance.sound_loss};
    }
    void add(const source::Substance& substance);

    std::vector<Material> all_;
    std::map<Recipe, MaterialId> ids_;
};

/// Resolves names, and fills in defaults.
Catalog make_catalog(const Job& job, const Materials& materials);

}  // namespace wend::bake
