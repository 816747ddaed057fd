#include "random.hpp"

#include <wend/base/maths.hpp>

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

std::size_t Rng::below(std::size_t count) {
    return count == 0 ? 0 : static_cast<std::size_t>(next() % count);
}

/// Box and Muller (1958).
double Rng::normal() {
    const double radius = std::sqrt(-2 * logarithm(1 - unit()));
    return radius * direction_at(2 * pi * unit()).x;
}

std::size_t Rng::roulette(std::span<const double> weights) {
    double total = 0;
    for (const double weight : weights) total += weight > 0 ? weight : 0;
    if (total == 0) return below(weights.size());
    double lot = total * unit();
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < weights.size() && !(lot < 0); ++i) {
        if (!(weights[i] > 0)) continue;
        drawn = i;
        lot -= weights[i];
    }
    return drawn;
}

}  // namespace wend
