#include "readers.hpp"

#include <chrono>
#include <filesystem>
#include <fstream>

#include <unistd.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/editor/diagram/brain_view.hpp>
#include <wend/editor/json/json_file.hpp>
#include <wend/record/portable.hpp>
#include <wend/training/regimen.hpp>

#include "eval/number_table.hpp"
#include "query_file.hpp"
#include "sim/recording.hpp"
#include "support/levels.hpp"
#include "support/pester.hpp"
#include "verb.hpp"

namespace wend::fuzz {
namespace {

constexpr std::string_view kept = WEND_ROOT "/tests/compat/1.0/";
constexpr std::string_view maps = WEND_ROOT "/tests/consumer/levels/";

std::span<const std::byte> bytes_of(std::string_view text) {
    return std::as_bytes(std::span{text});
}

/// Each input meets other calls.
test::Pestering pestering_for(std::string_view bytes, std::size_t calls) {
    return {.seed = Name{bytes}.hash, .calls = calls, .expects_sense = false};
}

/// One that is huge is only slow.
bool is_small(const Level& level) {
    return std::ranges::all_of(level.catalog().spawns, [](const Spawn& spawn) { return spawn.count < 20; });
}

void use(const Level& level, std::string_view bytes) {
    test::pester_queries(level, pestering_for(bytes, 100));
    World world{level};
    if (is_small(level) && world.populate()) test::pester_world(world, pestering_for(bytes, 40));
}

/// Reads `source`, with `bytes` in place of the file `replaced`; then bakes it, for a moment, and uses the result.
void try_source(std::string_view bytes, std::string_view folder, std::string_view source,
                std::string_view replaced = {}) {
    const std::string path = std::string{folder}.append(source);
    source::Diagnostics diagnostics{path};
    source::ReadOptions options;
    options.drafts[std::string{folder}.append(replaced.empty() ? source : replaced)] = bytes;
    const source::Reading reading = source::read_source(path, options, diagnostics);
    if (reading.brain) {
        if (const auto baked = bake::bake(*reading.brain, diagnostics))
            test::pester_brain(*Brain::load(*baked), pestering_for(bytes, 20));
    }
    if (reading.levels.empty()) return;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{200};
    const bake::Settings settings{.threads = 1,
                                  .should_stop = [&] { return std::chrono::steady_clock::now() > deadline; }};
    if (const auto baked = bake::bake(reading.levels.front().level, settings, diagnostics))
        use(*Level::load(*baked), bytes);
}

void try_level(std::string_view bytes) {
    if (const auto record = record::find_in(bytes_of(bytes))) record::anchor(*record, "maps/town.tmx");
    record::read_refusals(bytes_of(bytes));
    if (const Result<Level> level = Level::load(bytes_of(bytes))) use(*level, bytes);
}

void try_brain(std::string_view bytes) {
    if (const Result<Brain> brain = Brain::load(bytes_of(bytes))) test::pester_brain(*brain, pestering_for(bytes, 20));
}

const std::array<Level, 2>& kept_levels() {
    static const std::array levels{*Level::load(std::string{kept} + "keep.wend"),
                                   *Level::load(std::string{kept} + "roofs.wend")};
    return levels;
}

void try_snapshot(std::string_view bytes) {
    for (const Level& level : kept_levels()) {
        World world{level};
        if (!world.populate() || !world.snapshot().restore(bytes_of(bytes))) continue;
        for (int tick = 0; tick < 4; ++tick) world.step(0.1);
        test::pester_world(world, pestering_for(bytes, 40));
    }
}

void try_editor_json(std::string_view bytes) {
    const Result<editor::JsonFile> file = editor::read_json(bytes);
    if (!file) return;
    if (editor::read_json(to_text(*file))->root != file->root) throw std::logic_error{"it is saved as something else"};
    const editor::BrainView view{file->root};
}

void try_training(std::string_view bytes) {
    source::Diagnostics diagnostics;
    training::parse_regimen(bytes, diagnostics);
}

/// For the command's own readers, which take a path and stop the command at an error.
void as_file(std::string_view bytes, FunctionRef<void(const std::string&)> read) {
    const std::string path = std::filesystem::temp_directory_path() / ("wend-fuzz-" + std::to_string(getpid()));
    std::ofstream{path, std::ios::binary} << bytes;
    try {
        read(path);
    } catch (const cli::Stop&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    std::filesystem::remove(path);
}

void try_queries(std::string_view bytes) {
    source::Diagnostics diagnostics;
    as_file(bytes, [&](const std::string& path) { cli::read_queries(path, diagnostics); });
}

void try_table(std::string_view bytes) {
    as_file(bytes,
            [](const std::string& path) { cli::read_number_table(path, std::array<std::string_view, 2>{"a", "b"}); });
}

void try_recording(std::string_view bytes) {
    as_file(bytes, [](const std::string& path) { cli::read_recording(path, kept_levels()[0]).input_at(9); });
}

}  // namespace

std::span<const Reader> readers() {
    using Bytes = std::string_view;
    static constexpr Reader all[]{
        {"level", [](Bytes bytes) { try_source(bytes, kept, "any.level.json"); }},
        {"tmx", [](Bytes bytes) { try_source(bytes, maps, "any.tmx"); }},
        {"tmj", [](Bytes bytes) { try_source(bytes, maps, "any.tmj"); }},
        {"tsx", [](Bytes bytes) { try_source(bytes, maps, "cave.tmx", "tiles/rock.tsx"); }},
        {"settings", [](Bytes bytes) { try_source(bytes, maps, "cave.tmx", "cave.wend.json"); }},
        {"ldtk", [](Bytes bytes) { try_source(bytes, maps, "any.ldtk"); }},
        {"map", [](Bytes bytes) { try_source(bytes, maps, "any.map"); }},
        {"mesh", [](Bytes bytes) { try_source(bytes, maps, "any.mesh"); }},
        {"brain", [](Bytes bytes) { try_source(bytes, WEND_ROOT "/levels/brains/", "any.brain.json"); }},
        {"registry",
         [](Bytes bytes) {
             try_source(bytes, WEND_ROOT "/levels/brains/", "chaser.brain.json", "sandbox.registry.json");
         }},
        {"tree", [](Bytes bytes) { try_source(bytes, kept, "any.xml"); }},
        {"fll", [](Bytes bytes) { try_source(bytes, kept, "any.fll"); }},
        {"bif", [](Bytes bytes) { try_source(bytes, kept, "any.bif"); }},
        {"training", try_training},
        {"editor", try_editor_json},
        {"queries", try_queries},
        {"table", try_table},
        {"recording", try_recording},
        {"baked-level", try_level, true},
        {"baked-brain", try_brain, true},
        {"snapshot", try_snapshot, true}};
    return all;
}

}  // namespace wend::fuzz
