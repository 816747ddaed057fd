#include "vetting.hpp"

#include <wend/baked/internal/level_file.hpp>

namespace wend {

bool is_of_level(Archive& archive, const Level& level) {
    return archive.match(level.baked().fingerprint,
                         "it is of another level, or this one or its brains have been edited since");
}

}  // namespace wend
