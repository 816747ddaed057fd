#include <algorithm>
#include <functional>

#include "one_lane.hpp"

namespace wend {

const Kernels& kernels_for(VectorCode wanted) {
    const std::array all{kernels_of_8_lanes(), kernels_of_4_lanes(), &ScalarKernels::kernels};
    const auto named = std::ranges::find_if(all, [&](const Kernels* any) { return any && any->code == wanted; });
    return named != all.end() ? **named : **std::ranges::find_if(all, std::identity{});
}

}  // namespace wend
