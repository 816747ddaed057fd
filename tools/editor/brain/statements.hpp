#pragma once

#include <wend/editor/diagram/brain_view.hpp>

#include "compiled.hpp"

/// Reading and writing the text of expressions.
namespace wend::editor {

/// A statement that is the call of something known, with an argument for each of its parameters.
struct CallForm {
    struct Argument {
        std::string name;
        ValueType type = ValueType::any;
        std::optional<std::string> usual;  ///< None, if it must be given.
        std::string text;
    };

    std::string name;
    std::string about;
    std::vector<Argument> arguments;
    bool needs_brackets = true;  ///< Even with no arguments, since the bake may not know what it is.

    /// Those that must be given go by their places, and the rest by name.
    std::string text() const;
};

/// Of an action, a decision or a part, with nothing given.
std::optional<CallForm> blank_call(std::string_view name, const BrainView& brain, const source::Vocabulary& vocabulary);
std::optional<CallForm> call_in(std::string_view statement, const BrainView& brain,
                                const source::Vocabulary& vocabulary);

struct Rewording {
    std::string_view from;
    std::string_view to;
    bool is_called = false;    ///< If not, a call of the same name is something else.
    bool is_shadowed = false;  ///< A part has a key of that name, so only `@from` is meant.
};

/// Wherever it stands as a word of its own: not in quotes, and not as the name of an argument.
std::string with_word_renamed(std::string_view expression, const Rewording& change);

struct Completion {
    std::string word;
    std::string note;
};

/// All that an expression of that element could name: keys first.
std::vector<Completion> words_for(const Element& element, const BrainView& brain, const Compiled& compiled);
/// Where the word that ends at `cursor` starts. A name's opening quote is part of it.
std::size_t start_of_word(std::string_view text, std::size_t cursor);
/// Those that start so, and then those that hold it.
std::vector<Completion> completions_of(std::string_view start, std::span<const Completion> words);

/// As someone would type it.
std::string text_of(const Value& value, FunctionRef<std::string_view(Name)> spelling = {});

}  // namespace wend::editor
