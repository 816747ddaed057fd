#include <wend/bake/brain/bake_brain.hpp>
#include <wend/baked/internal/brain.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "brain_files.hpp"
#include "eval/trial.hpp"
#include "level_files.hpp"
#include "options.hpp"

namespace wend::cli {
namespace eval_verb {
namespace {

Assignment read_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string_view::npos)
        throw BadUsage{source::quote(text) + " is not of the form NAME=VALUE"};
    return {std::string{text.substr(0, equals)}, std::string{text.substr(equals + 1)}};
}

Brain load_or_bake_brain(const std::string& path, const source::ReadOptions& options) {
    if (is_baked(path)) {
        const Result<Brain> brain = Brain::load(path);
        if (!brain) fail(path, brain.error().message);
        return *brain;
    }
    source::Diagnostics diagnostics{path};
    const source::Reading reading = source::read_source(path, options, diagnostics);
    if (!reading.brain && !diagnostics.failed())
        diagnostics.error(0, "this is no brain; give a .brain.json, .fll or .bif file");
    const auto bytes = reading.brain ? bake::bake(*reading.brain, diagnostics) : std::nullopt;
    report(diagnostics);
    if (!bytes) throw Stop{Exit::bad_input};
    return *Brain::load(*bytes);
}

struct Subject {
    std::string_view name;
    void (*evaluate)(const Brain&, const Trial&);
};

/// What the options could be meant for. With no name given, a brain's planners are one subject, and come before its
/// models.
std::vector<Subject> subjects_of(const baked::Brain& brain, const Trial& trial) {
    std::vector<Subject> subjects;
    const bool is_question = !trial.asked.empty() || !trial.given.empty();
    for (const baked::BrainNode& node : brain.nodes) {
        if (node.kind != baked::NodeKind::planner || is_question || trial.table) continue;
        subjects.push_back({node.label, evaluate_planners});
        if (trial.name.empty()) return subjects;
    }
    for (const baked::Bayes& network : brain.bayes) {
        if (!trial.table && trial.settings.empty()) subjects.push_back({network.name, evaluate_bayes});
    }
    if (is_question) return subjects;
    for (const baked::Fuzzy& engine : brain.fuzzy) subjects.push_back({engine.name, evaluate_fuzzy});
    for (const baked::Neural& network : brain.neural) subjects.push_back({network.name, evaluate_neural});
    return subjects;
}

Exit run(const Call& call) {
    Trial trial;
    source::ReadOptions reading;
    Options options;
    options.file("FILE", "A brain, as a source or baked; or a .fll or .bif file", trial.file);
    options.value({"--name", "NAME", "Which planner or model, if there are several"}, trial.name, read_text);
    options.values({"--set", "NAME=VALUE", "A key or a decision, for a planner; or a model's input. May be repeated"},
                   trial.settings, read_assignment);
    options.value({"--table", "FILE", "A header and rows of inputs, to print again with the outputs"}, trial.table,
                  read_text);
    options.values({"--ask", "VAR", "A variable of a Bayesian network; by default, all. May be repeated"}, trial.asked,
                   read_text);
    options.values({"--given", "VAR=STATE", "Evidence; may be repeated"}, trial.given, read_assignment);
    options.value({"--registry", "FILE", "What the game lets its brains call"}, reading.registry, read_text);
    options.flag("--json", "Print lines of JSON", trial.as_json);
    options.parse(call);
    if (trial.table && !trial.settings.empty()) throw BadUsage{"--table and --set both give inputs; choose one"};
    if ((trial.table || !trial.settings.empty()) && (!trial.asked.empty() || !trial.given.empty())) {
        throw BadUsage{"--ask and --given are for a Bayesian network, and --set and --table for the rest; choose"};
    }

    const Brain brain = load_or_bake_brain(trial.file, reading);
    const std::vector<Subject> subjects = subjects_of(brain.baked(), trial);
    if (subjects.empty())
        fail(trial.file, "it has no planner or model that those options are for; see `wend eval --help`");
    const auto chosen = trial.name.empty() && subjects.size() == 1
                            ? subjects.begin()
                            : std::ranges::find(subjects, trial.name, &Subject::name);
    if (chosen == subjects.end()) {
        std::vector<std::string_view> names(subjects.size());
        std::ranges::transform(subjects, names.begin(), &Subject::name);
        fail(trial.file,
             (trial.name.empty() ? "say which with --name" : "nothing here is named " + source::quote(trial.name)) +
                 "; " + suggest_name(trial.name, names));
    }
    if (chosen->evaluate != evaluate_planners) trial.name = chosen->name;
    chosen->evaluate(brain, trial);
    return Exit::answered;
}

}  // namespace
}  // namespace eval_verb

const Verb verbs::eval{"eval", "Try a planner, a fuzzy engine, or a Bayesian or neural network",
                       "wend eval levels/brains/healer.brain.json --set gold=12", eval_verb::run};

}  // namespace wend::cli
