#include <fmt/core.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/training/regimen.hpp>

#include "brain_files.hpp"
#include "level_files.hpp"
#include "options.hpp"
#include "pipeline/sources.hpp"
#include "source_arguments.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace wend::cli {
namespace check_verb {
namespace {

using source::Severity;

struct Findings {
    source::Reading reading;
    std::vector<source::Diagnostic> diagnostics;

    bool ok() const { return count(diagnostics, Severity::error) == 0; }
};

Findings examine(const std::string& path, const source::ReadOptions& options) {
    Findings findings;
    source::Diagnostics of_file{path};
    if (is_baked(path)) {
        if (!load_if_brain(path)) load_or_bake(path, {}, of_file);
    } else if (training::is_regimen(path)) {
        training::read_regimen(of_file);
    } else {
        findings.reading = source::read_source(path, options, of_file);
        if (findings.reading.brain) bake::bake(*findings.reading.brain, of_file);
    }
    findings.diagnostics.assign(of_file.all().begin(), of_file.all().end());

    for (const auto& [name, level] : findings.reading.levels) {
        source::Diagnostics of_level{path};
        bake::bake(level, {.quick = true}, of_level);
        for (source::Diagnostic diagnostic : of_level.all()) {
            if (findings.reading.levels.size() > 1) diagnostic.message.insert(0, "in level \"" + name + "\", ");
            findings.diagnostics.push_back(std::move(diagnostic));
        }
    }
    return findings;
}

void print_json(const std::string& path, const Findings& findings) {
    JsonLine json;
    json.key("file").value(path);
    json.key("ok").flag(findings.ok());
    write_rules(json, findings.reading.rules, findings.reading.unmapped);
    write_diagnostics(json, findings.diagnostics, path);
    json.print();
}

void print_text(const std::string& path, const Findings& findings) {
    const std::size_t errors = count(findings.diagnostics, Severity::error);
    const std::size_t warnings = count(findings.diagnostics, Severity::warning);
    print(fmt::format("{}: {}{}\n", printable(path), errors == 0 ? "ok" : count_text(errors, "error"),
                      warnings == 0 ? "" : ", " + count_text(warnings, "warning")));
    print_rules(findings.reading.rules, findings.reading.unmapped);
}

Exit run(const Call& call) {
    std::vector<std::string> paths;
    std::vector<std::string> excluded;
    source::ReadOptions reading;
    bool strict = false;
    bool json = false;
    Options options;
    options.files("FILE", "Levels and brains, as sources or baked, or folders of sources", paths);
    add_source_options(options, reading);
    add_exclude_option(options, excluded);
    options.flag("--strict", "Fail a level that has warnings", strict);
    options.flag("--json", "Print a line of JSON for each file", json);
    options.parse(call);

    const Sources sources = find_sources(paths, std::nullopt, excluded);
    report(sources.problems);
    bool ok = !sources.failed(strict);
    std::size_t checked = 0;
    for (const Source& source : sources.all) {
        Findings findings = examine(source.path, reading);
        if (findings.reading.is_other_json && !findings.reading.is_registry && !sources.is_one_file) continue;
        const std::size_t warnings = count(findings.diagnostics, Severity::warning);
        if (strict && findings.ok() && warnings > 0) {
            findings.diagnostics.push_back({.file = source.path, .message = strict_failure(warnings)});
        }
        ++checked;
        ok = ok && findings.ok();
        report(findings.diagnostics);
        (json ? print_json : print_text)(source.path, findings);
        flush();  // so that in a log each verdict follows its own diagnostics
    }
    if (ok && checked == 0) fail(paths.front(), "there is no level here; `wend bake --help` lists the formats");
    return ok ? Exit::answered : Exit::bad_input;
}

}  // namespace
}  // namespace check_verb

const Verb verbs::check{"check", "Find what is wrong with levels and brains, writing nothing",
                        "wend check levels/*.level.json", check_verb::run};

}  // namespace wend::cli
