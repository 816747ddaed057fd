#include "report.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "brain_files.hpp"
#include "summary.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

using source::Severity;

std::string_view name_of(Status status) {
    constexpr std::array<std::string_view, 4> names{"stale", "skipped", "baked", "failed"};
    return names[static_cast<std::size_t>(status)];
}

std::vector<source::Diagnostic> all_said(const Task& task, const Product& product) {
    std::vector<source::Diagnostic> said = task.origin.diagnostics;
    said.insert(said.end(), product.diagnostics.begin(), product.diagnostics.end());
    return said;
}

void print_headline(const Task& task, const Product& product) {
    const std::size_t warnings = count(all_said(task, product), Severity::warning);
    const std::string with = warnings == 0 ? "" : ", with " + count_text(warnings, "warning");
    const std::string from =
        printable(task.source.path + (product.level.empty() ? "" : ", level \"" + product.level + "\","));
    const std::string to = printable(product.path);
    switch (product.status) {
        case Status::stale: print(fmt::format("stale {}: {}\n", to, printable(task.why_stale))); break;
        case Status::skipped: print(fmt::format("skipped {} as {} is up to date{}\n", from, to, with)); break;
        case Status::baked: print(fmt::format("baked {} to {}{}\n", from, to, with)); break;
        case Status::failed:
            print(fmt::format("failed {}\n", from.ends_with(',') ? from.substr(0, from.size() - 1) : from));
            break;
    }
}

void write_outcome(JsonLine& json, const Task& task, const Product& product) {
    json.key("source").value(task.source.path);
    if (!product.level.empty()) json.key("level").value(product.level);
    if (!product.path.empty()) json.key("output").value(product.path);
    json.key("status").value(name_of(product.status));
    if (product.status == Status::stale) json.key("reason").value(task.why_stale);
}

void write_remarks(JsonLine& json, const Task& task, const Product& product) {
    const auto to_microsecond = [](double milliseconds) { return std::round(milliseconds * 1e3) / 1e3; };
    json.key("times_ms").object([&] {
        for (const auto& [stage, time] : product.clock.stages()) json.key(stage).value(to_microsecond(time));
        json.key("total").value(to_microsecond(product.clock.total_milliseconds()));
    });
    write_rules(json, task.origin.rules, task.origin.unmapped);
    write_diagnostics(json, all_said(task, product), task.source.path);
}

void print_settings_and_times(const Product& product, Viewpoint view, const Recipe& recipe, const Manner& manner) {
    print_row("settings", fmt::format("{} view, {}, {}", source::name_of(view),
                                      recipe.quick ? "quick" : "index budget " + bytes_text(recipe.index_budget),
                                      count_text(manner.jobs, "thread")));
    std::string times;
    for (const auto& [stage, milliseconds] : product.clock.stages()) {
        times += fmt::format("{}{} {:.1f}", times.empty() ? "" : ", ", stage, milliseconds);
    }
    print_row("time", fmt::format("{:.1f} ms: {}", product.clock.total_milliseconds(), times));
}

void report_brain(const Task& task, const Product& product, const BrainFile& file, bool as_json) {
    if (!as_json) {
        print_headline(task, product);
        return print_summary(file);
    }
    JsonLine json;
    write_outcome(json, task, product);
    write_summary(json, file);
    write_remarks(json, task, product);
    json.print();
}

}  // namespace

void report_in_full(const Task& task, const Recipe& recipe, const Manner& manner, bool as_json) {
    report(task.origin.diagnostics);
    if (task.products.empty()) return;
    const Product& product = task.products.front();
    report(product.diagnostics);
    if (product.status == Status::failed) return;

    if (const auto brain = product.file ? std::nullopt : load_if_brain(product.path))
        return report_brain(task, product, *brain, as_json);
    const LevelFile file = product.file ? *product.file : load_baked(product.path);
    if (!as_json) {
        print_headline(task, product);
        print_rules(task.origin.rules, task.origin.unmapped);
        if (product.status == Status::baked)
            print_settings_and_times(product, file.level.catalog().viewpoint, recipe, manner);
        return print_summary(file);
    }
    JsonLine json;
    write_outcome(json, task, product);
    json.key("settings").object([&] {
        json.key("quick").flag(recipe.quick);
        json.key("view").value(source::name_of(file.level.catalog().viewpoint));
        json.key("spacing").value(file.level.catalog().spacing);
        if (recipe.radius) json.key("radius").value(*recipe.radius);
        json.key("index_budget").value(recipe.index_budget);
        json.key("threads").value(manner.jobs);
    });
    write_summary(json, file);
    write_remarks(json, task, product);
    json.print();
}

void report_in_brief(const Task& task, bool as_json) {
    if (task.is_passed_over) return;
    report(task.origin.diagnostics);
    const Product refusal{.status = Status::failed};
    for (const Product& product : task.products.empty() ? std::span{&refusal, 1} : std::span{task.products}) {
        report(product.diagnostics);
        if (as_json) {
            JsonLine json;
            write_outcome(json, task, product);
            if (product.size > 0) json.key("bytes").value(product.size);
            write_remarks(json, task, product);
            json.print();
        } else {
            print_headline(task, product);
        }
        flush();
    }
    if (!as_json && std::ranges::count(task.products, Status::baked, &Product::status) > 0) {
        print_rules(task.origin.rules, task.origin.unmapped);
        flush();
    }
}

void print_totals(std::span<const Task> tasks) {
    std::size_t failed = 0;
    std::size_t passed_over = 0;
    for (const Task& task : tasks) {
        if (task.products.empty()) ++(task.is_passed_over ? passed_over : failed);
    }
    const auto total = [&](Status status) {
        std::size_t sum = 0;
        for (const Task& task : tasks) {
            sum += static_cast<std::size_t>(std::ranges::count(task.products, status, &Product::status));
        }
        return sum;
    };
    std::string text;
    for (const auto& [number, what] : {std::pair{total(Status::baked), "baked"},
                                       {total(Status::stale), "stale"},
                                       {total(Status::skipped), "up to date"},
                                       {total(Status::failed) + failed, "failed"},
                                       {passed_over, "passed over as no level"}}) {
        if (number > 0) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", number, what);
    }
    if (!text.empty()) print(text + '\n');
}

}  // namespace wend::cli
