#pragma once

#include <map>
#include <vector>

#include "document.hpp"

namespace wend::editor {

/// Unsaved work, kept against a crash.
struct Rescue {
    std::string source;  ///< What to open: the document, or the map whose settings it is.
    bool is_untitled = false;
    std::string text;
    std::uint64_t fingerprint = 0;  ///< Of the file that it was made from.

    std::string file;  ///< These two are set on finding it.
    double seconds_old = 0;
};

/// One editor's folder of rescues. It holds a lock there for as long as it lives, by which other editors tell its work
/// from that of the dead.
class Autosave {
public:
    /// Every editor makes its own folder in `folder`.
    explicit Autosave(std::string folder) : shared_{std::move(folder)} {}
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// It leaves whatever has not been dropped.
    ~Autosave();

    /// Writes the document if it has changed since the last call.
    Result<void> keep(const Document& document, std::string_view source, bool is_untitled);
    /// Removes the rescues of all documents but those with these paths.
    void drop_all_but(std::span<const std::string> paths);

    /// What editors that are no longer running have left, the newest first.
    std::vector<Rescue> orphans() const;
    static void discard(const Rescue& orphan);

private:
    struct Kept {
        std::string file;
        std::uint64_t revision = 0;
    };

    Result<void> claim_folder();

    std::string shared_;
    std::string own_;
    int lock_ = -1;
    std::map<std::string, Kept> kept_;  ///< By the document's path.
};

}  // namespace wend::editor
