#pragma once

#include <string>
#include <string_view>

#include <wend/source/diagnostics.hpp>

/// Results go to standard output, and everything else to standard error.
namespace wend::cli {

/// These throw if standard output cannot be written, which may only show at `flush`.
void print(std::string_view text);
void flush();

void note(std::string_view text);
bool notes_reach_a_terminal();

void report(const source::Diagnostics& diagnostics);
/// An error that is about no file.
void report_error(std::string message);
/// Reports what is wrong with `file`, and stops the command.
[[noreturn]] void fail(std::string_view file, std::string message);

}  // namespace wend::cli
