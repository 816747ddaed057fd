#include "live_bake.hpp"

#include <chrono>
#include <thread>

#include <wend/base/internal/files.hpp>
#include <wend/editor/document/disk.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/record/inputs.hpp>
#include <wend/record/portable.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/write_level_json.hpp>

namespace wend::editor {
namespace {

using source::Diagnostics;
using source::Severity;

/// Walls are left out, since the bake shows them and there may be millions.
Json underlay_of(source::Level level, const std::string& document) {
    const auto drop_own = [&](auto&... lists) {
        (std::erase_if(lists, [&](const auto& thing) { return thing.file == document; }), ...);
    };
    drop_own(level.agents, level.materials, level.links, level.checks, level.accept, level.interests, level.observers,
             level.brains, level.spawns);
    for (source::Floor& floor : level.floors) {
        floor.walls.clear();
        floor.tiles.clear();
        drop_own(floor.doors, floor.areas, floor.markers, floor.waypoints, floor.routes, floor.lights, floor.switches,
                 floor.triggers, floor.platforms, floor.ladders);
    }
    const Result<JsonFile> file = read_json(source::write_level_json(level));
    return file ? file->root : Json{};
}

/// The last object to start before a line, and those that start on it.
void find_suspects(const source::JsonValue& value, const Address& address, int line, std::vector<Address>& found) {
    const auto visit = [&](const auto& items, auto value_of, auto address_of) {
        for (std::size_t i = 0; i < items.size() && value_of(i).line <= line; ++i) {
            if (i + 1 == items.size() || value_of(i + 1).line >= line)
                find_suspects(value_of(i), address_of(i), line, found);
        }
    };
    if (const auto* const list = value.as<source::JsonList>()) {
        visit(*list, [&](std::size_t i) -> auto& { return (*list)[i]; }, [&](std::size_t i) { return address / i; });
    } else if (const auto* const object = value.as<source::JsonObject>()) {
        if (value.line < line) found.clear();
        found.push_back(address);
        visit(
            *object, [&](std::size_t i) -> auto& { return (*object)[i].value; },
            [&](std::size_t i) { return address / (*object)[i].key; });
    }
}

class LiveBake {
public:
    LiveBake(const BakeOrder& order, const BakeLine& line) : order_{order}, line_{line}, text_{to_text(order.draft)} {}

    void run() {
        base_.started = time_now();
        // The hashes come first: if a file is saved meanwhile, the output is then seen to be stale.
        if (order_.output) origin_ = record::read_and_hash(order_.source, {}).origin;
        const std::optional<source::NamedLevel> level = read();
        if (!level) return report(nullptr, Diagnostics{}, true);
        for (const bool is_quick : {true, false}) {
            if (!(is_quick && order_.output) && !bake(*level, is_quick)) return;
        }
    }

private:
    std::optional<source::NamedLevel> read() {
        source::Reading reading =
            source::read_source(order_.source, {.drafts = {{order_.document, text_}}}, said_in_reading_);
        base_.rules = std::move(reading.rules);
        base_.possible_rules = std::move(reading.possible_rules);
        base_.inputs = std::move(reading.files);
        base_.inputs.insert(base_.inputs.end(), reading.absent.begin(), reading.absent.end());
        std::erase(base_.inputs, order_.document);
        const bool is_sound = !reading.levels.empty();
        if (!is_sound && reading.format == source::LevelFormat::map) reading.levels = levels_without_settings();
        if (reading.levels.empty()) return std::nullopt;
        for (const source::NamedLevel& level : reading.levels) base_.parts.push_back(level.name);
        const auto wanted = std::ranges::find(reading.levels, order_.part, &source::NamedLevel::name);
        source::NamedLevel& chosen = wanted == reading.levels.end() ? reading.levels.front() : *wanted;
        if (reading.format == source::LevelFormat::map)
            base_.underlay = {underlay_of(chosen.level, order_.document), reading.levels.size() > 1 ? chosen.name : ""};
        return is_sound ? std::optional{std::move(chosen)} : std::nullopt;
    }

    /// So that a map has its levels, its floors and its size while its settings are being mended.
    std::vector<source::NamedLevel> levels_without_settings() const {
        const Json any_rule =
            Json::object({{"solid", base_.possible_rules.empty() ? Json{} : Json::list({base_.possible_rules[0]})}});
        for (const Json& settings : {Json::object(), any_rule}) {
            Diagnostics ignored{order_.source};
            source::Reading reading =
                source::read_source(order_.source, {.drafts = {{order_.document, to_text(settings)}}}, ignored);
            if (!reading.levels.empty()) return std::move(reading.levels);
        }
        return {};
    }

    /// Returns whether to go on.
    bool bake(const source::NamedLevel& level, bool is_quick) {
        std::vector<bake::Mark> marks;
        Diagnostics said{order_.source};
        std::optional<std::vector<std::byte>> bytes =
            bake::bake(level.level,
                       {.quick = is_quick,
                        .threads = std::max(std::thread::hardware_concurrency(), 2U) - 1,  // one is left for the window
                        .on_progress = line_.progress,
                        .on_finding = [&](const bake::Mark& mark) { marks.push_back(mark); },
                        .despite_failed_checks = true,
                        .should_stop = [&] { return line_.should_stop(!is_quick); }},
                       said);
        if (!bytes && !said.failed()) return false;
        std::shared_ptr<const Bake> made;
        if (bytes) {
            const Result<Level> loaded = Level::load(*bytes);
            if (loaded) made = std::make_shared<const Bake>(Bake{*loaded, std::move(*bytes), std::move(marks)});
            if (!loaded) said.error(0, loaded.error().message);
        }
        if (order_.output && !said.failed()) base_.written = write(*made, level.name, said);
        report(made, said, !is_quick || !made);
        return made != nullptr;
    }

    Result<std::string> write(const Bake& made, const std::string& name, const Diagnostics& said) const {
        const record::Record record{origin_, name, {said.all().begin(), said.all().end()}};
        const Result<void> written =
            write_file(*order_.output, record::attach(made.bytes, record::make_portable(record)));
        if (!written) return written.error();
        return *order_.output;
    }

    void report(std::shared_ptr<const Bake> made, const Diagnostics& said_in_baking, bool is_final) {
        BakeReport report = base_;
        report.bake = std::move(made);
        report.is_final = is_final;
        report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (order_.output && !report.written)
            report.written = Error{ErrorCode::wrong_format, "the level has errors; mend those in the list of problems"};
        for (const Diagnostics* said : {&std::as_const(said_in_reading_), &said_in_baking}) {
            for (const source::Diagnostic& diagnostic : said->all()) report.problems.push_back(problem_of(diagnostic));
        }
        std::ranges::stable_sort(report.problems, std::greater{},
                                 [](const Problem& problem) { return problem.said.severity; });
        line_.report(std::move(report));
    }

    Problem problem_of(const source::Diagnostic& said) {
        Problem problem{said};
        if (said.file != order_.document || said.line == 0) return problem;
        if (Diagnostics ignored; !parsed_) parsed_ = source::parse_json(text_, ignored);
        if (parsed_) find_suspects(*parsed_, {}, said.line, problem.suspects);
        return problem;
    }

    const BakeOrder& order_;
    const BakeLine& line_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::string text_;
    std::optional<source::JsonValue> parsed_;
    Diagnostics said_in_reading_{order_.source};
    record::Origin origin_;
    BakeReport base_;
};

}  // namespace

void run_bake(const BakeOrder& order, const BakeLine& line) {
    try {
        LiveBake{order, line}.run();
    } catch (const std::bad_alloc&) {
        line.report({.problems = {{{.file = order.source, .message = "reading this ran out of memory"}}}});
    }
}

const Thing* subject_of(const Problem& problem, const LevelView& level) {
    // Several things may share a line, so the message's own words choose among them.
    const Thing* best = nullptr;
    int best_score = -1;
    for (Address address : problem.suspects) {
        while (!level.find(address)) address = address.parent();
        const Thing& thing = *level.find(address);
        const Schema& schema = schema_of(thing.sort);
        const std::string number = schema.is_listed() ? std::to_string(address.index() + 1) : "";
        const std::string described =
            std::string{schema.noun} + ' ' + (thing.name().empty() ? number : source::quote(thing.name()));
        const int score = problem.said.message.starts_with(described)     ? 2
                          : problem.said.message.starts_with(schema.noun) ? 1
                                                                          : 0;
        if (score < best_score || (score == best_score && score > 0)) continue;
        best = &thing;
        best_score = score;
    }
    return best;
}

std::optional<Position> place_of(const Problem& problem, const LevelView& level) {
    if (problem.said.at) return level.position_in(json_of(*problem.said.at).appended(problem.said.floor), FloorId{0});
    const Thing* const thing = subject_of(problem, level);
    return thing && !thing->vertices.empty() ? std::optional{thing->vertices.front()} : std::nullopt;
}

Json acceptance_of(const Problem& problem, const LevelView& level) {
    const source::Diagnostic& said = problem.said;
    if (said.code.empty() || said.code == "accept-unused" || said.severity == Severity::error) return {};
    const std::optional<Position> at = said.at ? place_of(problem, level) : std::nullopt;
    return Json::object(
        {{"code", said.code},
         {"at", at ? level.json_for(*at, level.floors().size() > 1 ? FloorId{} : FloorId{0}) : Json{}}});
}

}  // namespace wend::editor
