#include "random.hpp"

namespace wend {

std::uint64_t Rng::next() {
    std::uint64_t bits = state += 0x9E37'79B9'7F4A'7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EBU;
    return bits ^ bits >> 31U;
}

double Rng::unit() {
    return static_cast<double>(next() >> 11U) * 0x1p-53;
}

}  // namespace wend
