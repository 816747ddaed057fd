#include <thread>

#include <fmt/core.h>

#include <wend/import/read_level.hpp>

#include "options.hpp"
#include "source_arguments.hpp"
#include "stage_clock.hpp"
#include "summary.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

enum class View { top };

struct Arguments {
    std::string source;
    std::optional<std::string> output;
    source::ReadOptions reading;
    std::optional<double> radius;
    std::optional<Vec2> spacing;
    View view = View::top;
    bake::Settings settings{.threads = std::max(std::thread::hardware_concurrency(), 1U)};
    bool json = false;
};

Vec2 read_spacing(std::string_view text) {
    const std::size_t comma = text.find(',');
    const double across = read_positive(text.substr(0, comma));
    return {across, comma == std::string_view::npos ? across : read_positive(text.substr(comma + 1))};
}

std::size_t read_megabytes(std::string_view text) {
    constexpr double past_any_file = 4e9;
    return static_cast<std::size_t>(std::min(std::round(read_non_negative(text) * 1e6), past_any_file));
}

unsigned read_threads(std::string_view text) {
    constexpr std::size_t most = 1024;
    const std::size_t count = text == "0" ? std::max(std::thread::hardware_concurrency(), 1U) : read_count(text);
    if (count > most) throw BadUsage{fmt::format("{} is too many; the limit is {}", count, most)};
    return static_cast<unsigned>(count);
}

Arguments parse(const Call& call) {
    Arguments arguments;
    Options options;
    options.file("SOURCE", "A .level.json, Moving AI .map or .mesh file", arguments.source);
    options.value({"-o,--output", "FILE", "Where to write; by default, beside the source, as NAME.wend"},
                  arguments.output, read_text);
    add_source_options(options, arguments.reading);
    options.flag("--quick", "Leave out the indexes: paths cost the same, and take longer", arguments.settings.quick);
    options.value({"--radius", "R", "Give every agent this radius"}, arguments.radius, read_non_negative);
    options.value({"--spacing", "S|SX,SY", "Set the navgraph's nodes this far apart"}, arguments.spacing, read_spacing);
    options.choice("--view", {"top"}, "How the level is seen", arguments.view);
    options.value({"--index-budget", "MB", "The most that each index may take; by default, 32"},
                  arguments.settings.index_budget, read_megabytes);
    options.value({"--threads", "N", "By default, one for each core; the file is the same with any number"},
                  arguments.settings.threads, read_threads);
    options.flag("--json", "Report in one line of JSON", arguments.json);
    options.parse(call);
    return arguments;
}

std::optional<std::vector<std::byte>> bake_source(const Arguments& arguments, StageClock& clock,
                                                  source::Diagnostics& diagnostics) {
    clock.enter({.stage = "read"});
    std::optional<source::Level> level = source::read_level(arguments.source, diagnostics, arguments.reading);
    if (!level) return std::nullopt;

    if (arguments.spacing) {
        level->spacing = *arguments.spacing;
        level->spacing_line = 0;
    }
    if (arguments.radius) {
        if (level->agents.empty()) level->agents.push_back({.name = "default"});
        for (source::Agent& agent : level->agents) agent.radius = arguments.radius;
    }
    bake::Settings settings = arguments.settings;
    settings.on_progress = [&](const bake::Progress& progress) { clock.enter(progress); };
    return bake::bake(*level, settings, diagnostics);
}

void print_json(const Arguments& arguments, const LevelFile& file, const StageClock& clock,
                const source::Diagnostics& diagnostics) {
    const auto to_microsecond = [](double milliseconds) { return std::round(milliseconds * 1e3) / 1e3; };
    JsonLine json;
    json.key("source").value(arguments.source);
    json.key("output").value(file.path);
    json.key("settings").object([&] {
        json.key("quick").flag(arguments.settings.quick);
        json.key("view").value("top");
        json.key("spacing").value(file.level.catalog().spacing);
        if (arguments.radius) json.key("radius").value(*arguments.radius);
        json.key("index_budget").value(arguments.settings.index_budget);
        json.key("threads").value(arguments.settings.threads);
    });
    write_summary(json, file);
    json.key("times_ms").object([&] {
        for (const auto& [stage, milliseconds] : clock.stages()) json.key(stage).value(to_microsecond(milliseconds));
        json.key("total").value(to_microsecond(clock.total_milliseconds()));
    });
    write_diagnostics(json.key("warnings"), diagnostics, source::Severity::warning);
    json.print();
}

void print_text(const Arguments& arguments, const LevelFile& file, const StageClock& clock, std::size_t warnings) {
    const bake::Settings& settings = arguments.settings;
    print(fmt::format("baked {} to {}{}\n", printable(arguments.source), printable(file.path),
                      warnings == 0 ? "" : ", with " + count_text(warnings, "warning")));
    print_row("settings", fmt::format("top view, {}, {}",
                                      settings.quick ? "quick" : "index budget " + bytes_text(settings.index_budget),
                                      count_text(settings.threads, "thread")));
    std::string times;
    for (const auto& [stage, milliseconds] : clock.stages()) {
        times += fmt::format("{}{} {:.1f}", times.empty() ? "" : ", ", stage, milliseconds);
    }
    print_row("time", fmt::format("{:.1f} ms: {}", clock.total_milliseconds(), times));
    print_summary(file);
}

Exit run(const Call& call) {
    const Arguments arguments = parse(call);
    const std::string output = output_path(arguments.source, arguments.output, ".wend");

    StageClock clock;
    source::Diagnostics diagnostics{arguments.source};
    std::optional<std::vector<std::byte>> bytes = bake_source(arguments, clock, diagnostics);
    clock.pause();
    report(diagnostics);
    if (!bytes) return Exit::bad_input;

    const Result<Level> level = Level::load(*bytes);
    if (!level) fail(arguments.source, level.error().message);
    const LevelFile file{output, std::move(*bytes), *level};
    save(file.path, file.bytes);

    if (arguments.json) {
        print_json(arguments, file, clock, diagnostics);
    } else {
        print_text(arguments, file, clock, diagnostics.all().size());
    }
    return Exit::answered;
}

}  // namespace

const Verb verbs::bake{"bake", "Bake a level into a .wend file", "wend bake levels/manor.level.json -o manor.wend",
                       run};

}  // namespace wend::cli
