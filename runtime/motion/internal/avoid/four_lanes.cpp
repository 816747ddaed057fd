#include <wend/motion/crowd_types.hpp>

#include "lanes.hpp"

#if defined(__GNUC__) && defined(__SSE2__)
#include <emmintrin.h>

namespace wend {
namespace {

struct FourLanes {
    using Floats = float __attribute__((vector_size(16)));
    static constexpr VectorCode code = VectorCode::sse2;
    static constexpr std::uint32_t width = 4;

    static Floats load(const float* from) { return _mm_loadu_ps(from); }
    static void store(float* to, Floats values) { _mm_storeu_ps(to, values); }
    static Floats sqrt(Floats values) { return _mm_sqrt_ps(values); }
    static Bits bits(auto holds) { return static_cast<Bits>(_mm_movemask_ps(reinterpret_cast<__m128>(holds))); }
};

}  // namespace

const Kernels* kernels_of_4_lanes() {
    return &KernelsOver<FourLanes>::kernels;
}

}  // namespace wend

#elif defined(__GNUC__) && defined(__aarch64__)
#include <arm_neon.h>

namespace wend {
namespace {

struct FourLanes {
    using Floats = float __attribute__((vector_size(16)));
    static constexpr VectorCode code = VectorCode::neon;
    static constexpr std::uint32_t width = 4;

    static Floats load(const float* from) { return vld1q_f32(from); }
    static void store(float* to, Floats values) { vst1q_f32(to, values); }
    static Floats sqrt(Floats values) { return vsqrtq_f32(values); }
    static Bits bits(auto holds) { return vaddvq_u32(reinterpret_cast<uint32x4_t>(holds) & uint32x4_t{1, 2, 4, 8}); }
};

}  // namespace

const Kernels* kernels_of_4_lanes() {
    return &KernelsOver<FourLanes>::kernels;
}

}  // namespace wend

#else

const wend::Kernels* wend::kernels_of_4_lanes() {
    return nullptr;
}

#endif
