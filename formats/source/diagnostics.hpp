#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace wend::source {

enum class Severity : std::uint8_t { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    int line = 0;         ///< From 1, or 0 if the whole file is meant.
    std::string message;  ///< What is wrong, naming the object, and how to mend it.
};

/// `file:line: error: message`, on one line whatever the names in it hold.
std::string to_string(const Diagnostic& diagnostic);

/// What reading, checking and baking one file have to say about it, in the order said.
class Diagnostics {
public:
    explicit Diagnostics(std::string file = {}) : file_{std::move(file)} {}

    void error(int line, std::string message);
    void warning(int line, std::string message);

    bool failed() const { return failed_; }
    std::span<const Diagnostic> all() const { return all_; }

private:
    std::string file_;
    std::vector<Diagnostic> all_;
    bool failed_ = false;
};

}  // namespace wend::source
