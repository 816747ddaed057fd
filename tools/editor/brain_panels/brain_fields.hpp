#pragma once

#include <wend/editor/brain/brain_schema.hpp>
#include <wend/editor/panels/json_fields.hpp>

#include "expression_field.hpp"

namespace wend::editor {

/// A line of a form, for a field that needs to know nothing of a brain. `usual` stands for a value that is not given.
Change plain_field(Editor& editor, const BrainField& field, const Json& value);

/// The fields of one element of a brain.
class BrainForm {
public:
    using Setter = FunctionRef<Edit(const Json&)>;

    BrainForm(BrainPane& pane, const Element& element, Scribe& scribe)
        : pane_{pane}, element_{element}, scribe_{scribe} {}

    /// One of its own keys.
    void show(const BrainField& field);
    void show(const BrainField& field, const Json& value, Setter set);
    /// The whole of it, and then each argument if it is a known call.
    void show_statement(const Json& statement, Setter set);
    /// Those that it has, and a list of the rest.
    void show_attributes();

private:
    void show_expression(const BrainField& field, const Json& value, Setter set);
    void show_list(const BrainField& field, const Json& list, Setter set);
    void show_argument(const CallForm& call, std::size_t place, Setter set);
    std::vector<std::string> destinations() const;

    BrainPane& pane_;
    const Element& element_;
    Scribe& scribe_;
};

}  // namespace wend::editor
