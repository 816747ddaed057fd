#include "archive.hpp"
#include "brain.hpp"
#include "container.hpp"

/// The layout of a brain's file. As with a level's, a change to released fields needs a new version of the section.
namespace wend::baked {

// clang-format off
void fields(auto& a, Name& x) { a(x.hash); }
void fields(auto& a, Value& x) { a(x.type, x.bits, x.y, x.floor); }
void fields(auto& a, Temperament& x) { a(x.think_interval, x.reaction_delay, x.aim_error); }
void fields(auto& a, BrainKey& x) { a(x.name, x.type, x.is_shared, x.start); }
void fields(auto& a, Term& x) { a(x.op, x.type, x.index, x.a, x.b, x.c); }
void fields(auto& a, Argument& x) { a(x.name, x.value); }
void fields(auto& a, Line& x) { a(x.file, x.number); }
void fields(auto& a, CallSite& x) { a(x.name, x.arguments, x.is_in_effect, x.line); }
void fields(auto& a, Handler& x) { a(x.message, x.condition, x.effect); }
void fields(auto& a, Hooks& x) { a(x.enter, x.exit, x.on_success, x.on_failure, x.on_interrupt); }
void fields(auto& a, Destination& x) { a(x.heading, x.state); }
void fields(auto& a, Transition& x) { a(x.message, x.condition, x.effect, x.if_true, x.if_false, x.text, x.text_if_false); }
void fields(auto& a, BrainNode& x) {
    a(x.kind, x.mode, x.outcome, x.flag, x.size, x.term, x.other, x.hooks, x.handlers, x.transitions);
    a(x.start, x.colour, x.label, x.line);
}
void fields(auto& a, BrainOrder& x) { a(x.name, x.root, x.parameters, x.required); }
void fields(auto& a, Brain& x) {
    a(x.name, x.temperament, x.keys, x.nodes, x.terms, x.constants, x.sites, x.handlers, x.orders, x.spellings, x.files);
}
// clang-format on

namespace {

constexpr Tag brain_content{{'B', 'R', 'A', 'N'}};
constexpr Section tables{.tag = {{'T', 'B', 'L', 'S'}}, .version = 1};

}  // namespace

Result<Brain> read_brain(std::span<const std::byte> bytes, Store& store) noexcept {
    return guarded([&]() -> Result<Brain> {
        const Result<Container> container = open_container(bytes, store);
        if (!container) return container.error();
        if (container->content != brain_content)
            return Error{ErrorCode::wrong_format, "this .wend file is not a brain"};

        Brain brain;
        for (const Section& section : container->sections) {
            if (section.tag == tables.tag && section.version == tables.version) {
                Reader reader{section.bytes, store};
                reader(brain);
                if (reader.left() != 0) throw Flaw{"a section is longer than its contents"};
            } else if (section.required) {
                return too_new(section);
            }
        }
        if (std::ranges::any_of(brain.nodes, [](const BrainNode& node) { return node.kind > last_node_kind; }) ||
            std::ranges::any_of(brain.terms, [](const Term& term) { return term.op > last_op; })) {
            return Error{ErrorCode::too_new, "the brain uses something that this Wend does not have; update Wend"};
        }
        validate(brain);
        return brain;
    });
}

std::vector<std::byte> write_brain(const Brain& brain) {
    std::vector<std::byte> bytes;
    Brain copy = brain;
    Writer{bytes}(copy);
    Section section = tables;
    section.bytes = bytes;
    return write_container({brain_content, {&section, 1}});
}

}  // namespace wend::baked
