#include "result.hpp"

#include <cstdio>
#include <cstdlib>

namespace wend {

void abort_on_unchecked(const Error& error) {
    static_cast<void>(std::fprintf(stderr, "wend: a Result was used unchecked: %s\n", error.message.c_str()));
    std::abort();
}

}  // namespace wend
