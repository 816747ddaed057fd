#pragma once

#include <cstdint>
#include <cstdlib>
#include <random>

namespace wend::test {

/// How many seeds a property test tries: `usual`, times WEND_SOAK if that is set.
inline std::uint64_t seeds(std::uint64_t usual) {
    const char* soak = std::getenv("WEND_SOAK");
    return soak ? usual * std::strtoull(soak, nullptr, 10) : usual;
}

/// The standard engine is the same everywhere, but its distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_{seed} {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }

private:
    std::mt19937_64 engine_;
};

}  // namespace wend::test
