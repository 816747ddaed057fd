#include "regimen.hpp"

#include <fmt/core.h>

#include <wend/base/internal/files.hpp>
#include <wend/import/editor/document.hpp>
#include <wend/source/brain.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

namespace wend::training {
namespace {

template <class Number>
void read_within(source::Fields& owner, std::string_view key, source::limits::Range range, Number& into) {
    const std::optional<double> number = owner.number(key);
    if (!number) return;
    constexpr bool is_whole = std::is_integral_v<Number>;
    if (range.contains(*number) && (!is_whole || *number == std::floor(*number))) {
        into = static_cast<Number>(*number);
    } else {
        owner.reject(*owner.find(key), fmt::format("\"{}\"", key),
                     fmt::format("a {}number from {:g} to {:g}", is_whole ? "whole " : "", range.least, range.most));
    }
}

sandbox::FitnessWeights read_fitness(source::Fields& plan, source::Diagnostics& diagnostics) {
    sandbox::FitnessWeights weights;
    const source::JsonValue* const given = plan.require("fitness", R"({"kills": 2, "death": -1})");
    if (!given) return weights;
    const auto reject = [&] {
        plan.reject(*given, "\"fitness\"", R"(some weights, such as {"kills": 2, "death": -1})");
    };
    if (!given->as<source::JsonObject>()) {
        reject();
        return weights;
    }
    source::Fields terms{*given, "the fitness", diagnostics};
    constexpr source::limits::Range any{-1e9, 1e9};
    read_within(terms, "health", any, weights.health);
    read_within(terms, "hits", any, weights.hits);
    read_within(terms, "kills", any, weights.kills);
    read_within(terms, "idling", any, weights.idling);
    read_within(terms, "death", any, weights.death);
    terms.warn_of_unknown_keys();
    if (weights == sandbox::FitnessWeights{} && !terms.has_failed()) reject();
    return weights;
}

Regimen read_plan(source::Fields& plan, source::Diagnostics& diagnostics) {
    const auto required_text = [&](std::string_view key, std::string_view example) {
        plan.require(key, example);
        return plan.text(key);
    };
    Regimen regimen{.level = source::path_beside(plan.file(), required_text("level", R"("arena.level.json")")),
                    .spawn = required_text("spawn", R"("bot")"),
                    .brain = source::path_beside(plan.file(), required_text("brain", R"("bot.brain.json")")),
                    .genes = plan.names("genes", "network or key"),
                    .fitness = read_fitness(plan, diagnostics)};
    if (regimen.genes.empty())
        plan.error(plan.line(), R"(it has no "genes"; list the networks and keys that are to evolve)");
    EvolutionSettings& evolution = regimen.evolution;
    read_within(plan, "seconds", {1, 3600}, regimen.seconds);
    read_within(plan, "runs", {1, 1000}, regimen.runs);
    read_within(plan, "generations", {1, 1e6}, regimen.generations);
    read_within(plan, "population", {4, 10'000}, evolution.population);
    read_within(plan, "seed", {0, 1e15}, evolution.seed);
    read_within(plan, "mutation_rate", {0, 1}, evolution.mutation_rate);
    read_within(plan, "mutation_size", {0, 100}, evolution.mutation_size);
    evolution.selection =
        static_cast<Selection>(plan.choice("selection", {"tournament", "roulette", "elite"}).value_or(0));
    evolution.crossover =
        static_cast<Crossover>(plan.choice("crossover", {"uniform", "one_point", "blend"}).value_or(0));
    plan.warn_of_unknown_keys();
    return regimen;
}

}  // namespace

std::uint64_t Regimen::fingerprint() const {
    std::uint64_t hash = mixed(mixed(Name{spawn}.hash, evolution.seed), runs);
    hash = mixed(mixed(hash, static_cast<std::uint64_t>(evolution.selection)),
                 static_cast<std::uint64_t>(evolution.crossover));
    for (const std::string& gene : genes) hash = mixed(hash, Name{gene}.hash);
    for (const double number : {fitness.health, fitness.hits, fitness.kills, fitness.idling, fitness.death, seconds,
                                evolution.mutation_rate, evolution.mutation_size})
        hash = mixed(hash, std::bit_cast<std::uint64_t>(number));
    return hash;
}

bool is_regimen(std::string_view path) {
    return source::lower_case(path).ends_with(".training.json");
}

std::optional<Regimen> read_regimen(source::Diagnostics& diagnostics) {
    const auto bytes = read_file(diagnostics.file(), source::limits::brain_bytes);
    if (!bytes) {
        diagnostics.error(0, bytes.error().message);
        return std::nullopt;
    }
    return parse_regimen({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, diagnostics);
}

std::optional<Regimen> parse_regimen(std::string_view text, source::Diagnostics& diagnostics) {
    Regimen regimen;
    if (const auto document = source::parse_json(text, diagnostics)) {
        source::Fields plan{*document, "the training", diagnostics};
        if (!document->as<source::JsonObject>()) {
            plan.reject(*document, "it", R"(an object, {"level": ...})");
        } else if (source::is_known_version(plan)) {
            regimen = read_plan(plan, diagnostics);
        }
    }
    return diagnostics.failed() ? std::nullopt : std::optional{std::move(regimen)};
}

Result<sandbox::Trial> trial_in(const Level& level, const Regimen& regimen) {
    const Result<SpawnId> id = level.spawn(regimen.spawn);
    if (!id) return id.error();
    const Spawn& spawn = level[*id];
    const auto refusal = [&](const std::string& why) {
        return Error{ErrorCode::mismatch, "spawn " + source::quote(spawn.name) + why};
    };
    if (spawn.count == 0) return refusal(R"( has a "count" of 0, so there is no one to judge)");
    for (const std::string& gene : regimen.genes) {
        if (spawn.blackboard.find(gene))
            return refusal(" sets " + source::quote(gene) +
                           R"( in its "blackboard", so that could not evolve; remove it there)");
    }
    return sandbox::Trial{level, *id, regimen.seconds, regimen.runs, regimen.fitness};
}

}  // namespace wend::training
