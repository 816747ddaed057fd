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
void fields(auto& a, Argument& x) { a(x.name, x.value, x.input); }
void fields(auto& a, ModelUse& x) { a(x.query, x.model, x.index, x.state); }
void fields(auto& a, Line& x) { a(x.file, x.number); }
void fields(auto& a, CallSite& x) { a(x.name, x.arguments, x.is_in_effect, x.line, x.use); }
void fields(auto& a, Handler& x) { a(x.message, x.condition, x.effect); }
void fields(auto& a, Hooks& x) { a(x.enter, x.exit, x.on_success, x.on_failure, x.on_interrupt); }
void fields(auto& a, Destination& x) { a(x.heading, x.state); }
void fields(auto& a, Transition& x) { a(x.message, x.condition, x.effect, x.if_true, x.if_false, x.text, x.text_if_false); }
void fields(auto& a, BrainNode& x) {
    a(x.kind, x.mode, x.outcome, x.flag, x.size, x.term, x.other, x.hooks, x.handlers, x.transitions);
    a(x.start, x.colour, x.domain, x.label, x.line);
}
void fields(auto& a, BrainOrder& x) { a(x.name, x.root, x.parameters, x.required); }
void fields(auto& a, Brain& x) {
    a(x.name, x.temperament, x.keys, x.nodes, x.terms, x.constants, x.sites, x.handlers, x.orders, x.spellings, x.files);
    a(x.fuzzy, x.bayes, x.neural, x.domains);
}

void fields(auto& a, Extent& x) { a(x.first, x.count); }
void fields(auto& a, FuzzySet& x) { a(x.name, x.shape, x.numbers, x.height, x.first_sample, x.samples); }
void fields(auto& a, FuzzyVariable& x) {
    a(x.name, x.least, x.most, x.is_clamped, x.sets, x.result, x.aggregation, x.samples, x.fallback, x.keeps_previous);
}
void fields(auto& a, FuzzyToken& x) { a(x.op, x.set); }
void fields(auto& a, Conclusion& x) { a(x.output, x.set, x.hedges, x.implication); }
void fields(auto& a, FuzzyRule& x) { a(x.text, x.condition, x.conclusions, x.weight, x.conjunction, x.disjunction); }
void fields(auto& a, Fuzzy& x) { a(x.name, x.inputs, x.outputs, x.sets, x.rules, x.conclusions); }
void fields(auto& a, BayesVariable& x) { a(x.name, x.states, x.parents, x.table, x.learns, x.prior, x.true_state); }
void fields(auto& a, Bayes& x) { a(x.name, x.variables, x.order); }
void fields(auto& a, Layer& x) { a(x.size, x.activation); }
void fields(auto& a, Neural& x) { a(x.name, x.inputs, x.outputs, x.layers, x.weights); }

void fields(auto& a, Clause& x) { a(x.term, x.text); }
void fields(auto& a, Method& x) { a(x.name, x.clauses, x.subtasks); }
void fields(auto& a, Task& x) { a(x.name, x.clauses, x.methods, x.option, x.effects, x.expected, x.cost); }
void fields(auto& a, Goal& x) { a(x.name, x.clauses, x.priority); }
void fields(auto& a, Domain& x) { a(x.search, x.sensors, x.tasks, x.goals, x.clauses, x.effects, x.longest, x.limit); }
// clang-format on

namespace {

constexpr Tag brain_content{{'B', 'R', 'A', 'N'}};
constexpr Section tables{.tag = {{'T', 'B', 'L', 'S'}}, .version = 1};

void derive_tables(Brain& brain, Store& store) {
    for (Bayes& network : store.own(brain.bayes)) {
        const std::optional<Elimination> plan = plan_elimination(network, store);
        if (!plan) throw Flaw{"a network is too wide"};
        network.elimination = *plan;
    }
    for (Domain& domain : store.own(brain.domains)) {
        if (find_variables(brain, domain, store)) throw Flaw{"a domain cannot be planned in"};
    }
}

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
                brain.fingerprint = section.checksum;
                if (reader.left() != 0) throw Flaw{"a section is longer than its contents"};
            } else if (section.required) {
                return too_new(section);
            }
        }
        if (std::ranges::any_of(brain.nodes, [](const BrainNode& node) { return node.kind > last_node_kind; }) ||
            std::ranges::any_of(brain.terms, [](const Term& term) { return term.op > last_op; })) {
            return Error{ErrorCode::too_new, "the brain uses something that this Wend does not have; update Wend"};
        }
        validate(brain, store.memory());
        derive_tables(brain, store);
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
