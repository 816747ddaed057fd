#include "model_calls.hpp"

#include <wend/decide/internal/run.hpp>

#include "bayes_work.hpp"
#include "feed_forward.hpp"
#include "fuzzy_work.hpp"

namespace wend::decide {
namespace {

using baked::Query;
using Inputs = std::array<double, baked::most_model_inputs>;

/// A step of a think's share is about this many multiplications.
constexpr std::size_t work_in_a_step = 64;

const baked::CallSite& site_of(void* context) {
    return *static_cast<const baked::CallSite*>(context);
}

/// All are read before any work starts, since one may call another model, which has the same scratch memory.
Inputs inputs_of(const baked::CallSite& site, Call& call) {
    Inputs inputs{};
    for (std::size_t i = 0; i < site.arguments.size(); ++i) inputs[site.arguments[i].input] = call[i].number();
    return inputs;
}

Value ask_fuzzy(void* context, Call& call) {
    const baked::CallSite& site = site_of(context);
    Run& run = call.run();
    const baked::Fuzzy& engine = run.program().tables.fuzzy[site.use.model];
    const Inputs inputs = inputs_of(site, call);
    if (!run.spend_steps(engine.rules.size() * (1 + FuzzyWork::scratch_size(engine) / work_in_a_step) / 16)) return {};
    FuzzyWork work{engine, run.program().scratch, run.numbers(run.program().fuzzy_memory[site.use.model])};
    work.fire(inputs);
    for (std::size_t i = 0; run.header().is_traced && i < engine.rules.size(); ++i) {
        if (work.strength(i) > 0) run.note_judgement(site, engine.rules[i].text, work.strength(i));
    }
    if (site.use.query == Query::fuzzy_degree) return work.degree(site.use.index);

    const baked::FuzzyVariable& output = engine.outputs[site.use.index];
    const double value = work.value(site.use.index, call.rng(), !run.is_pretending());
    if (output.result < baked::FuzzyResult::strongest) return value;
    return value < 0 ? Name{} : Name{engine.sets[output.sets.first + static_cast<std::size_t>(value)].name};
}

/// A name is that state, an integer is its place, and a bool is one of two. Anything else is no evidence.
std::optional<std::uint32_t> state_for(const baked::BayesVariable& variable, const Value& value) {
    std::int64_t place = value.type == ValueType::integer ? value.integer() : -1;
    if (value.type == ValueType::flag && variable.truth())
        place = value.flag() ? variable.true_state : 1 - variable.true_state;
    if (value.type == ValueType::name)
        place = std::ranges::find(variable.states, value.name(), [](std::string_view state) { return Name{state}; }) -
                variable.states.begin();
    return place >= 0 && place < std::ssize(variable.states) ? std::optional{static_cast<std::uint32_t>(place)}
                                                             : std::nullopt;
}

Value ask_bayes(void* context, Call& call) {
    const baked::CallSite& site = site_of(context);
    Run& run = call.run();
    const baked::Bayes& network = run.program().tables.bayes[site.use.model];
    std::array<Finding, baked::most_model_inputs> findings;
    std::size_t count = 0;
    for (std::size_t i = 0; i < site.arguments.size(); ++i) {
        const std::uint32_t variable = site.arguments[i].input;
        if (const auto state = state_for(network.variables[variable], call[i])) findings[count++] = {variable, *state};
    }
    BayesWork work{network, run.program().scratch, run.numbers(run.program().bayes_memory[site.use.model])};
    if (site.use.query == Query::observe) {
        work.observe({findings.data(), count}, 1);
        return true;
    }

    const std::span<const std::string_view> states = network.variables[site.use.index].states;
    if (!run.spend_steps(network.elimination.work * states.size() / work_in_a_step)) return {};
    const std::span<const double> posterior = work.posterior(site.use.index, {findings.data(), count});
    if (posterior.empty()) {
        if (!run.is_pretending()) run.society().report(BrainEventKind::impossible, run.slot(), network.name);
        return site.use.query == Query::probability ? Value{0.0} : Value{Name{}};
    }
    for (std::size_t i = 0; i < states.size(); ++i) run.note_judgement(site, states[i], posterior[i]);
    if (site.use.query == Query::probability) return posterior[site.use.state];
    const auto likeliest = static_cast<std::size_t>(std::ranges::max_element(posterior) - posterior.begin());
    return states[site.use.query == Query::pick ? call.rng().roulette(posterior) : likeliest];
}

Value ask_neural(void* context, Call& call) {
    const baked::CallSite& site = site_of(context);
    Run& run = call.run();
    const baked::Neural& network = run.program().tables.neural[site.use.model];
    const Inputs inputs = inputs_of(site, call);
    if (!run.spend_steps(network.weights.size() / work_in_a_step)) return {};
    const double output = feed_forward(network, network.weights, std::span{inputs}.first(network.inputs.size()),
                                       run.program().scratch)[site.use.index];
    run.note_judgement(site, {}, output);
    return output;
}

bool has_same_tables(const baked::Bayes& a, const baked::Bayes& b) {
    return std::ranges::equal(
        a.variables, b.variables, [](const baked::BayesVariable& one, const baked::BayesVariable& other) {
            return one.name == other.name && one.learns == other.learns &&
                   std::ranges::equal(one.states, other.states) && std::ranges::equal(one.parents, other.parents);
        });
}

}  // namespace

Site bind_model_call(Program& program, const baked::CallSite& site) {
    const Query query = site.use.query;
    Definition& definition = program.store.make<Definition>(1).front();
    definition.signature = {site.name, query == Query::observe ? CallKind::instant : CallKind::decision};
    definition.code.context = const_cast<baked::CallSite*>(&site);
    definition.code.answer = query <= Query::fuzzy_degree ? ask_fuzzy
                             : query <= Query::observe    ? ask_bayes
                                                          : ask_neural;
    const std::span<Operand> operands = program.store.make<Operand>(site.arguments.size());
    for (std::size_t i = 0; i < operands.size(); ++i) operands[i].term = site.arguments[i].value;
    return {&definition, operands};
}

std::uint32_t lay_out_models(Program& program, std::uint32_t end) {
    const baked::Brain& tables = program.tables;
    std::size_t scratch = 0;
    const auto place = [&]<class Work, class Model>(std::type_identity<Work>, std::span<const Model> models) {
        const std::span<baked::Extent> extents = program.store.make<baked::Extent>(models.size());
        for (std::size_t i = 0; i < models.size(); ++i) {
            scratch = std::max(scratch, Work::scratch_size(models[i]));
            extents[i] = {end, static_cast<std::uint32_t>(Work::memory_size(models[i]) * sizeof(double))};
            end = extents[i].end();
        }
        return extents;
    };
    program.fuzzy_memory = place(std::type_identity<FuzzyWork>{}, tables.fuzzy);
    program.bayes_memory = place(std::type_identity<BayesWork>{}, tables.bayes);
    for (const baked::Neural& network : tables.neural) scratch = std::max(scratch, scratch_size(network));
    program.scratch = program.store.make<double>(scratch);
    return end;
}

void carry_counts(const Program& old, const std::byte* old_row, const Program& fresh, std::byte* row) {
    for (std::size_t to = 0; to < fresh.tables.bayes.size(); ++to) {
        for (std::size_t from = 0; from < old.tables.bayes.size(); ++from) {
            const baked::Bayes& network = old.tables.bayes[from];
            if (network.name != fresh.tables.bayes[to].name || !has_same_tables(network, fresh.tables.bayes[to]))
                continue;
            std::memcpy(row + fresh.bayes_memory[to].first, old_row + old.bayes_memory[from].first,
                        old.bayes_memory[from].count);
        }
    }
}

}  // namespace wend::decide
