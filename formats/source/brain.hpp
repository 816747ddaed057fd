#pragma once

#include <wend/source/vocabulary.hpp>

namespace wend::source {

/// A brain as people edit it. It stays a document, since a part means something only where it is used; docs/brains.md
/// gives the format, and the bake checks it.
struct Brain {
    std::string name;
    std::string file;
    JsonValue document;
    /// For an imported one: the file that each part came from, and under "", that of the root.
    std::map<std::string, std::string, std::less<>> files_of_parts;
    Vocabulary vocabulary;  ///< The game's own, besides the standard actions.

    struct Import {
        std::string file;
        JsonValue document;
    };
    /// The models that it names by "file", by what it gives for that.
    std::map<std::string, Import, std::less<>> imports;
};

/// Whether the "version" of a brain or a registry is one that this release reads. If not, it says so.
bool is_known_version(Fields& document);

/// As a NAME.brain.json for people to read.
std::string write_brain_json(const Brain& brain);

/// For the state at that place in its machine, if it gives none. It is 0xRRGGBB.
std::uint32_t usual_colour_of_state(std::size_t state);

/// Its file's, without ".brain.json" or any other extension.
std::string name_of_brain(std::string_view path);

}  // namespace wend::source
