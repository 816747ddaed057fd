#include "cast.hpp"

#include <wend/sense/sight.hpp>

namespace wend {

Cast::Cast(const Scene& its_scene, Memory memory)
    : scene{its_scene},
      actor_slots{memory},
      actors{memory},
      minds{memory},
      observers{10 * std::min(scene.level().catalog().spacing.x, scene.level().catalog().spacing.y), memory},
      found{memory},
      source_slots{memory},
      sources{memory},
      reaches{memory} {
    for (const Observer& observer : scene.level().catalog().observers) {
        double& reach = reaches.emplace_back(0);
        for (const ViewArea& view : observer.views) reach = std::max(reach, reach_of(view));
    }
}

}  // namespace wend
