#include <map>

#include <fmt/core.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/baked/internal/brain.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/decide/brains.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>

#include "json_line.hpp"
#include "output.hpp"
#include "trial.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

Value value_for(const Assignment& setting, ValueType type, const Trial& trial) {
    const std::optional<Value> value = source::read_typed(setting.value, type);
    if (!value)
        fail(trial.file, fmt::format("{} is given {}; its type is {}", source::quote(setting.name),
                                     source::quote(setting.value), to_string(type)));
    return *value;
}

void write_plan(const Plan& plan) {
    JsonLine json;
    const auto write_names = [&](std::string_view key, const auto& names) {
        json.key(key).list(names, [&](auto name) { json.value(name); });
    };
    json.key("planner").value(plan.planner);
    json.key("status").value(to_string(plan.status));
    if (!plan.goal.empty()) json.key("goal").value(plan.goal);
    write_names("steps", plan.steps);
    if (!plan.later.empty()) write_names("later", plan.later);
    if (!plan.record.empty()) write_names("record", plan.record);
    if (plan.status == PlanStatus::found && plan.record.empty()) json.key("cost").value(plan.cost);
    if (!plan.unmet.empty()) json.key("unmet").value(plan.unmet);
    if (!plan.limit.empty()) json.key("limit").value(plan.limit);
    json.print();
}

}  // namespace

void evaluate_planners(const Brain& brain, const Trial& trial) {
    const baked::Brain& tables = brain.baked();
    const std::map<std::string_view, ValueType> decisions = bake::decisions_of(brain);
    Registry registry;
    for (const baked::CallSite& site : tables.sites) registry.stand_in(site.name, {});
    std::vector<std::pair<Name, Value>> keys;
    for (const Assignment& setting : trial.settings) {
        if (const auto key = std::ranges::find(tables.keys, setting.name, &baked::BrainKey::name);
            key != tables.keys.end()) {
            keys.emplace_back(setting.name, value_for(setting, key->type, trial));
        } else if (const auto decision = decisions.find(setting.name); decision != decisions.end()) {
            registry.stand_in(setting.name, value_for(setting, decision->second, trial));
            if (std::ranges::any_of(tables.domains, [](const baked::Domain& domain) { return bool{domain.sensors}; })) {
                note(fmt::format("note: sensors are not run, so also set any key that one would feed from {}\n",
                                 printable(setting.name)));
            }
        } else {
            std::vector<std::string_view> known;
            for (const baked::BrainKey& one : tables.keys) known.push_back(one.name);
            for (const auto& [name, type] : decisions) known.push_back(name);
            fail(trial.file, fmt::format("there is no key or decision {}; {}", source::quote(setting.name),
                                         suggest_name(setting.name, known)));
        }
    }

    Brains brains{registry};
    const Result<BrainId> id = brains.bind(brain);
    if (!id) fail(trial.file, id.error().message);
    const ThinkerHandle thinker = brains.add({.brain = *id});
    for (const auto& [key, value] : keys) brains.set(thinker, key, value);
    for (const Plan& plan : brains.try_plans(thinker)) {
        if (trial.name.empty() || plan.planner == trial.name)
            trial.as_json ? write_plan(plan) : print(printable(to_string(plan)) + '\n');
    }
}

}  // namespace wend::cli
