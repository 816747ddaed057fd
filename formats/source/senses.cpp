#include "senses.hpp"

namespace wend::source {

std::vector<Interest> usual_interests(double unit) {
    return {{.name = "broken", .priority = 1, .needs_light = false},
            {.name = "missing", .sense = Sense::none, .priority = 2},
            {.name = "suspect", .priority = 4, .rediscoverable = true},
            {.name = "smoke", .priority = 4, .through_smoke = true},
            {.name = "corpse", .priority = 4},
            {.name = "quiet_noise", .sense = Sense::sound, .range = 6 * unit, .priority = 4, .ignores_friends = true},
            {.name = "loud_noise", .sense = Sense::sound, .range = 20 * unit, .priority = 4},
            {.name = "box", .priority = 5},
            {.name = "spike_mine", .priority = 5},
            {.name = "flare", .range = 24 * unit, .priority = 10, .needs_light = false},
            {.name = "terror", .sense = Sense::none, .priority = 20, .investigators = 0}};
}

}  // namespace wend::source
