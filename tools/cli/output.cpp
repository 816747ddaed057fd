#include "output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "verb.hpp"

namespace wend::cli {
namespace {

void require_written(bool written) {
    if (!written) throw std::system_error{errno, std::generic_category(), "cannot write to standard output"};
}

}  // namespace

void print(std::string_view text) {
    require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flush() {
    require_written(std::fflush(stdout) == 0);
}

void note(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));  // there is nowhere to report a failure
}

bool notes_reach_a_terminal() {
    return isatty(fileno(stderr)) != 0;
}

void report(const source::Diagnostics& diagnostics) {
    for (const source::Diagnostic& diagnostic : diagnostics.all()) note(to_string(diagnostic) + '\n');
}

void report_error(std::string message) {
    note(source::to_string({.file = "wend", .message = std::move(message)}) + '\n');
}

void fail(std::string_view file, std::string message) {
    note(source::to_string({.file = std::string{file}, .message = std::move(message)}) + '\n');
    throw Stop{Exit::bad_input};
}

}  // namespace wend::cli
