#include <wend/motion/crowd_types.hpp>

#include "kernels.hpp"

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

// A flag for the whole file would also apply to the standard library's inline functions, and the linker might then give
// those copies to a processor that cannot run them.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#include "lanes.hpp"

namespace wend {
namespace {

struct EightLanes {
    using Floats = float __attribute__((vector_size(32)));
    using Tests = std::int32_t __attribute__((vector_size(32)));
    static constexpr VectorCode code = VectorCode::avx2;
    static constexpr std::uint32_t width = 8;

    static Floats load(const float* from) { return _mm256_loadu_ps(from); }
    static void store(float* to, Floats values) { _mm256_storeu_ps(to, values); }
    static Floats sqrt(Floats values) { return _mm256_sqrt_ps(values); }
    static Bits bits(Tests holds) { return static_cast<Bits>(_mm256_movemask_ps(reinterpret_cast<__m256>(holds))); }
};

}  // namespace

template struct KernelsOver<EightLanes>;

}  // namespace wend

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const wend::Kernels* wend::kernels_of_8_lanes() {
    return __builtin_cpu_supports("avx2") ? &KernelsOver<EightLanes>::kernels : nullptr;
}

#else

const wend::Kernels* wend::kernels_of_8_lanes() {
    return nullptr;
}

#endif
