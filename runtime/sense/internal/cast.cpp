#include "cast.hpp"

#include <wend/sense/sight.hpp>

namespace wend {

Cast::Cast(const Scene& its_scene, Memory memory)
    : scene{its_scene},
      actor_slots{memory},
      actors{memory},
      minds{memory},
      displaced{memory},
      memories{memory},
      source_slots{memory},
      sources{memory},
      noticers{memory},
      reaches{memory},
      audience{scene.level(), memory} {
    for (const Observer& observer : scene.level().catalog().observers) {
        double& reach = reaches.emplace_back(0);
        for (const ViewArea& view : observer.views) reach = std::max(reach, reach_of(view));
    }
}

}  // namespace wend
