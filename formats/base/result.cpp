#include "result.hpp"

#include <cstdio>
#include <cstdlib>

#include <wend/base/internal/name_in.hpp>

namespace wend {

void abort_on_unchecked(const Error& error) {
    static_cast<void>(std::fprintf(stderr, "wend: a Result was used unchecked: %s\n", error.message.c_str()));
    std::abort();
}

std::string_view to_string(ErrorCode code) {
    return name_in(
        {"io", "wrong_format", "too_new", "damaged", "unknown_name", "out_of_memory", "wrong_type", "busy", "mismatch"},
        code);
}

}  // namespace wend
