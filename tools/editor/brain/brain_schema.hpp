#pragma once

#include <wend/editor/diagram/brain_view.hpp>

/// The keys that each element of a brain can have, for its inspector.
namespace wend::editor {

struct BrainField {
    enum class Type : std::uint8_t {
        text,
        number,
        flag,
        choice,
        expression,  ///< A list of them is joined by "and".
        effects,
        destination,
        colour,
        words,
        list,   ///< Of objects, which have the fields that `fields_of_list` gives.
        value,  ///< Any JSON.
        file,
    };

    std::string_view key;
    Type type = Type::expression;
    std::string_view hint;
    std::string_view usual;
    std::string_view words;  ///< For a choice, parted by "|".
};

/// Those that are always shown.
std::vector<BrainField> fields_of(const Element& element);
std::span<const BrainField> fields_of_list(std::string_view key);
/// Those that any node may have. Each one's `usual` is the JSON that it starts as.
std::span<const BrainField> attributes();
std::span<const BrainField> training_fields();

}  // namespace wend::editor
