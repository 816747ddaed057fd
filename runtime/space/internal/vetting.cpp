#include "vetting.hpp"

#include <wend/baked/internal/level_file.hpp>

namespace wend {

bool is_of_level(Archive& archive, const Level& level) {
    return archive.match(level.baked().fingerprint, "it is of another level, or of another bake of this one");
}

}  // namespace wend
