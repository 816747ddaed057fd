// What libFuzzer calls. WEND_READER names the reader; without it, the program lists them.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "mutations.hpp"
#include "readers.hpp"

namespace {

const wend::fuzz::Reader* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const char* const name = std::getenv("WEND_READER");
    for (const wend::fuzz::Reader& reader : wend::fuzz::readers()) {
        if (!name) std::puts(std::string{reader.name}.c_str());
        if (name && reader.name == name) chosen = &reader;
    }
    if (!chosen) std::exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->read({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    wend::Rng rng{seed};
    if (rng.below(chosen->is_baked ? 50 : 3) == 0) return LLVMFuzzerMutate(data, size, most);
    std::string input{data, size};
    chosen->is_baked ? wend::fuzz::mutate_baked(input, rng) : wend::fuzz::mutate_text(input, rng);
    return input.copy(data, most);
}
}
// NOLINTEND(readability-identifier-naming)
