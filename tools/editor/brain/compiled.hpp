#pragma once

#include <wend/decide/brain.hpp>
#include <wend/editor/diagram/brain_view.hpp>
#include <wend/source/brain.hpp>

namespace wend::editor {

/// What `wend check` makes of a brain that is being edited, with an address in place of each line.
struct Compiled {
    struct Problem {
        source::Diagnostic said;
        Address address;  ///< The root, if it is about another file.
    };

    std::optional<Brain> brain;
    std::optional<source::Brain> source;
    source::Vocabulary vocabulary;  ///< The standard calls and the game's.
    std::vector<Problem> problems;
    /// For each of the baked brain's nodes. They are in the same order in any bake of that document.
    std::vector<Address> nodes;
    std::vector<std::string> inputs;  ///< The registry and the models that it names.
};

/// `more` is what is known of the game besides any registry that the brain names.
Compiled compile(const Json& root, const std::string& path, const source::Vocabulary& more = {});

}  // namespace wend::editor
