#include "enclose_brains.hpp"

#include <fmt/core.h>

#include <wend/baked/internal/brain.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/decide/brain.hpp>
#include <wend/source/describe.hpp>

#include "brain/bake_brain.hpp"

namespace wend::bake {
namespace {

/// Warns of the names that a brain gives to the standard actions, and that the level does not have.
class NameCheck {
public:
    NameCheck(const Job& job, const source::Brain& source, const baked::Brain& brain)
        : job_{job}, source_{source}, brain_{brain} {}

    void run() const {
        const Catalog& catalog = job_.level.catalog;
        for (const baked::CallSite& site : brain_.sites) {
            for (const baked::Argument& argument : site.arguments) {
                const auto is = [&](std::string_view call, std::string_view parameter) {
                    return site.name == call && argument.name == parameter;
                };
                if (is("marker", "name")) check(argument.value, site, "marker", catalog.markers);
                if (is("patrol", "route")) check(argument.value, site, "route", catalog.routes);
                if (is("is_open", "door")) check(argument.value, site, "door", catalog.doors);
                if (is("press", "switch")) check(argument.value, site, "switch", catalog.switches);
                if (is("get_item", "kind") || is("item_cost", "kind"))
                    check(argument.value, site, "kind", catalog.kinds);
            }
        }
        for (const baked::Term& test : brain_.terms) {
            if (test.op != baked::Op::equal) continue;
            for (const auto& [asked, other] : {std::pair{test.a, test.b}, {test.b, test.a}}) {
                if (brain_.terms[asked].op != baked::Op::call) continue;
                const baked::CallSite& site = brain_.sites[brain_.terms[asked].index];
                constexpr std::array<Tag, 4> roles{{{"investigator"}, {"leader"}, {"bystander"}, {"none"}}};
                if (site.name == "interest") check(other, site, "interest", catalog.interests);
                if (site.name == "role") check(other, site, "role", roles);
            }
        }
    }

private:
    void check(baked::TermId id, const baked::CallSite& site, std::string_view noun, const auto& things) const {
        const baked::Term& term = brain_.terms[id];
        const Name name = term.op == baked::Op::constant ? brain_.constants[term.index].name() : Name{};
        if (!name || std::ranges::any_of(things, [&](const auto& thing) { return Name{thing.name} == name; })) return;
        std::vector<std::string_view> known;
        known.reserve(things.size());
        for (const auto& thing : things) known.push_back(thing.name);
        const std::string_view given =
            *std::ranges::find(brain_.spellings, name, [](std::string_view text) { return Name{text}; });
        job_.diagnostics.add(
            {source::Severity::warning, source_.file, static_cast<int>(site.line.number),
             fmt::format("the level has no {} {}; {}", noun, source::quote(given), suggest_name(given, known))});
    }

    const Job& job_;
    const source::Brain& source_;
    const baked::Brain& brain_;
};

void check_brain_of(const source::Spawn& spawn, const std::string& subject,
                    std::span<const baked::EnclosedBrain> brains, const Job& job) {
    const auto report = [&](source::Severity severity, const std::string& problem) {
        job.diagnostics.add({severity, spawn.file, spawn.line, subject + ": " + problem});
    };
    const auto names_of = [](const auto& things) {
        std::vector<std::string_view> names(things.size());
        std::ranges::transform(things, names.begin(), [](const auto& thing) { return thing.name; });
        return names;
    };
    const auto found = std::ranges::find(brains, spawn.brain, &baked::EnclosedBrain::name);
    if (found == brains.end()) {
        return report(source::Severity::warning,
                      fmt::format(R"(the level's "brains" have none named {}, so the game must bind it; {})",
                                  source::quote(spawn.brain), suggest_name(spawn.brain, names_of(brains))));
    }
    if (spawn.blackboard.empty()) return;
    const Brain brain = *Brain::load(found->bytes);
    const Table<baked::BrainKey>& keys = brain.baked().keys;
    for (const auto& [name, value] : spawn.blackboard) {
        const auto key = std::ranges::find(keys, name, &baked::BrainKey::name);
        const double* const number = std::get_if<double>(&value);
        const ValueType type = number ? (*number == std::floor(*number) ? ValueType::integer : ValueType::number)
                               : std::holds_alternative<bool>(value) ? ValueType::flag
                                                                     : ValueType::name;
        if (key == keys.end()) {
            report(source::Severity::error,
                   fmt::format("its brain has no key {}; {}", source::quote(name), suggest_name(name, names_of(keys))));
        } else if (std::holds_alternative<source::Json>(value) ||
                   !(key->type == ValueType::any || fits(type, key->type))) {
            report(source::Severity::error,
                   fmt::format("the key {} is of type {}, and a \"blackboard\" cannot give it that value",
                               source::quote(name), to_string(key->type)));
        }
    }
}

}  // namespace

std::span<const baked::EnclosedBrain> enclose_brains(const Job& job) {
    std::vector<baked::EnclosedBrain> all;
    for (const source::BrainUse& use : job.source.brains) {
        const auto fail = [&](const std::string& problem) {
            job.diagnostics.add(
                {.file = use.file, .line = use.line, .message = "the brain " + source::quote(use.path) + problem});
        };
        if (!use.brain) {
            fail(" has not been read; read the level from its file");
        } else if (std::ranges::count(all, use.brain->name, &baked::EnclosedBrain::name) > 0) {
            fail(" has the same name as an earlier one; rename its file");
        } else if (const auto bytes = bake(*use.brain, job.diagnostics)) {
            NameCheck{job, *use.brain, Brain::load(*bytes)->baked()}.run();
            all.push_back({job.store.keep_text(use.brain->name), job.store.keep(*bytes)});
        }
    }
    for (std::size_t i = 0; i < job.source.spawns.size() && !job.diagnostics.failed(); ++i) {
        const source::Spawn& spawn = job.source.spawns[i];
        if (!spawn.brain.empty())
            check_brain_of(spawn, source::describe("spawn", spawn.name, i, source::the_level), all, job);
    }
    return job.store.keep(all);
}

}  // namespace wend::bake
