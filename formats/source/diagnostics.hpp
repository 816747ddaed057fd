#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <wend/base/vec2.hpp>

namespace wend::source {

enum class Severity : std::uint8_t { note, warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    int line = 0;         ///< From 1, or 0 if the whole file is meant.
    std::string message;  ///< What is wrong, naming the object, and how to mend it.

    /// A finding of a level check has these too.
    std::string code;  ///< Stable, such as "marker-in-wall".
    std::optional<Vec2> at;
    std::string floor;
};

/// `file:line: error: message`, on one line whatever the names in it hold. A finding ends `[code at x,y,floor]`.
std::string to_string(const Diagnostic& diagnostic);

/// What reading, checking and baking one file have to say about it, in the order said. Past
/// `limits::diagnostics` of a severity, a last one says that there are more, and the rest are dropped.
class Diagnostics {
public:
    explicit Diagnostics(std::string file = {}) : file_{std::move(file)} {}

    void error(int line, std::string message);
    void warning(int line, std::string message);
    /// If it names no file, it is given this one.
    void add(Diagnostic diagnostic);
    /// Takes on what has been said of a file that this one needs, such as a tileset.
    void adopt(const Diagnostics& other);

    const std::string& file() const { return file_; }
    /// Those that were dropped count too.
    std::size_t count(Severity severity) const { return counts_[static_cast<std::size_t>(severity)]; }
    bool failed() const { return count(Severity::error) > 0; }
    /// Whether further errors will be dropped, so that there is no point in looking for them.
    bool full() const;
    std::span<const Diagnostic> all() const { return all_; }

private:
    std::string file_;
    std::vector<Diagnostic> all_;
    std::array<std::size_t, 3> counts_{};  ///< By severity.
};

}  // namespace wend::source
