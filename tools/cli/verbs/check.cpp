#include <fmt/core.h>

#include "json_line.hpp"
#include "level_files.hpp"
#include "options.hpp"
#include "source_arguments.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

void print_json(const std::string& path, const source::Diagnostics& diagnostics) {
    JsonLine json;
    json.key("file").value(path);
    json.key("ok").flag(!diagnostics.failed());
    write_diagnostics(json.key("errors"), diagnostics, source::Severity::error);
    write_diagnostics(json.key("warnings"), diagnostics, source::Severity::warning);
    json.print();
}

void print_text(const std::string& path, const source::Diagnostics& diagnostics) {
    const auto errors = static_cast<std::size_t>(
        std::ranges::count(diagnostics.all(), source::Severity::error, &source::Diagnostic::severity));
    const std::size_t warnings = diagnostics.all().size() - errors;
    print(fmt::format("{}: {}{}\n", printable(path), errors == 0 ? "ok" : count_text(errors, "error"),
                      warnings == 0 ? "" : ", " + count_text(warnings, "warning")));
}

Exit run(const Call& call) {
    std::vector<std::string> paths;
    source::ReadOptions reading;
    bool json = false;
    Options options;
    options.files("FILE", "Levels, as sources or baked", paths);
    add_source_options(options, reading);
    options.flag("--json", "Print a line of JSON for each file", json);
    options.parse(call);

    Exit exit = Exit::answered;
    for (const std::string& path : paths) {
        source::Diagnostics diagnostics{path};
        if (!load_or_bake(path, {.quick = true}, diagnostics, reading)) exit = Exit::bad_input;
        report(diagnostics);
        (json ? print_json : print_text)(path, diagnostics);
        flush();  // so that in a log each verdict follows its own diagnostics
    }
    return exit;
}

}  // namespace

const Verb verbs::check{"check", "Find what is wrong with levels, writing nothing", "wend check levels/*.level.json",
                        run};

}  // namespace wend::cli
