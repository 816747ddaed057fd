#include <fmt/core.h>

#include <wend/source/paths.hpp>
#include <wend/source/write_level_json.hpp>

#include "options.hpp"
#include "pipeline/clashes.hpp"
#include "pipeline/survey.hpp"
#include "source_arguments.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace wend::cli {
namespace import_verb {
namespace {

constexpr std::string_view extension = ".level.json";

struct Arguments {
    std::string source;
    std::optional<std::string> output;
    source::ReadOptions reading;
    bool force = false;
    bool json = false;
};

Arguments parse(const Call& call) {
    Arguments arguments;
    Options options;
    options.file("SOURCE", "A level or a brain, in any format that `wend bake` reads", arguments.source);
    options.value({"-o,--output", "FILE|DIR", "Where to write; by default, beside the source, as NAME.level.json"},
                  arguments.output, read_text);
    add_source_options(options, arguments.reading);
    options.flag("--force", "Replace a file that is there already, and may have been edited", arguments.force);
    options.flag("--json", "Report in a line of JSON for each level", arguments.json);
    options.parse(call);
    return arguments;
}

/// Where each level goes. This stops the command, with nothing written, unless every one has a file of its own.
std::vector<Product> plan(const Source& source, const source::Reading& reading) {
    Task task{.source = source};
    for (const std::string& file : reading.files) task.origin.inputs.push_back({file});
    for (const auto& [name, level] : reading.levels) {
        task.origin.levels.push_back(name);
        task.products.push_back(
            {.level = name, .path = output_path(source.path, source.output_for(name, extension), "")});
    }
    if (reading.brain)
        task.products.push_back({.path = output_path(source.path, source.output_for("", ".brain.json"), "")});
    if (reading.is_registry) fail(source.path, "this only says what a game offers to brains; give it with --registry");
    if (source.output && task.products.size() > 1) fail(source.path, too_many_levels(task.origin.levels));

    refuse_clashes({&task, 1});
    for (const Product& product : task.products) report(product.diagnostics);
    if (task.failed()) throw Stop{Exit::bad_input};
    return std::move(task.products);
}

/// Its brains are named from where it is going.
std::string json_for(source::Level level, const std::string& path) {
    for (source::BrainUse& use : level.brains) {
        use.path = source::text_of(
            source::full_path(use.brain->file).lexically_proximate(source::full_path(path).parent_path()));
    }
    return source::write_level_json(level);
}

void print_json(const Source& source, const Product& product, const source::Reading& reading,
                const source::Diagnostics& diagnostics) {
    JsonLine json;
    json.key("source").value(source.path);
    if (!product.level.empty()) json.key("level").value(product.level);
    json.key("output").value(product.path);
    write_rules(json, reading.rules, reading.unmapped);
    write_diagnostics(json, diagnostics.all(), source.path);
    json.print();
}

Exit run(const Call& call) {
    const Arguments arguments = parse(call);
    if (std::error_code unknown; std::filesystem::is_directory(source::native(arguments.source), unknown)) {
        throw BadUsage{'"' + arguments.source + "\" is a folder; import one source at a time"};
    }
    const Source source = find_sources({&arguments.source, 1}, arguments.output).all.front();
    source::Diagnostics diagnostics{source.path};
    const source::Reading reading = source::read_source(source.path, arguments.reading, diagnostics);
    report(diagnostics);

    const std::vector<Product> products = plan(source, reading);
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < products.size(); ++i) {
        const auto bytes = std::as_bytes(
            std::span{texts.emplace_back(reading.brain ? source::write_brain_json(*reading.brain)
                                                       : json_for(reading.levels[i].level, products[i].path))});
        const auto there = read_if_there(products[i].path);
        if (!arguments.force && !source.output && !there.empty() && !std::ranges::equal(there, bytes))
            fail(products[i].path,
                 "this is there already, and differs; replace it with --force, or give -o another file");
    }
    for (std::size_t i = 0; i < products.size(); ++i) {
        source.make_folder();
        save(products[i].path, std::as_bytes(std::span{texts[i]}));
        if (arguments.json) {
            print_json(source, products[i], reading, diagnostics);
        } else {
            print(fmt::format("imported {} to {}\n", printable(source.path), printable(products[i].path)));
        }
    }
    if (!arguments.json) print_rules(reading.rules, reading.unmapped);
    return Exit::answered;
}

}  // namespace
}  // namespace import_verb

const Verb verbs::import{"import", "Write a Tiled, LDtk or other level, or a behaviour tree, as Wend's own JSON",
                         "wend import levels/manor.level.json -o copy.level.json", import_verb::run};

}  // namespace wend::cli
