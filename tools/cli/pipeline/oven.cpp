#include "oven.hpp"

#include <atomic>
#include <cmath>

#include <fmt/core.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/bake/support/workers.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/record/portable.hpp>

#include "verdict.hpp"

namespace wend::cli {
namespace {

struct Order {
    const Task* task;
    Product* product;
    double weight;
};

/// A guess at the work: the places for nodes, for all agents. It is finite for any level, checked or not.
double weight_of(const source::Level& level) {
    double cells = 1;
    for (const source::Floor& floor : level.floors) {
        double twice_area = 0;
        for (std::size_t i = 0; i < floor.outline.size(); ++i) {
            twice_area += cross(floor.outline[i], floor.outline[(i + 1) % floor.outline.size()]);
        }
        double most = std::abs(twice_area / (2 * level.spacing.x * level.spacing.y));
        for (const source::Tiles& tiles : floor.tiles) most = std::max(most, static_cast<double>(tiles.solid.size()));
        cells += most;
    }
    constexpr double past_any_level = 1e12;
    return std::fmin(cells, past_any_level) * static_cast<double>(std::max<std::size_t>(level.agents.size(), 1));
}

void mark_failed(Product& product, const std::string& file, std::string message) {
    product.status = Status::failed;
    product.diagnostics.push_back({.file = file, .message = std::move(message)});
}

void write(const Task& task, Product& product, std::span<const std::byte> baked, bool keeps_file) {
    std::vector<std::byte> bytes =
        record::attach(baked, record::make_portable({task.origin, product.level, product.diagnostics}));
    task.source.make_folder();
    if (const Result<void> written = write_file(product.path, bytes); !written) {
        return mark_failed(product, product.path, written.error().message);
    }
    product.status = Status::baked;
    product.size = bytes.size();
    if (!keeps_file || product.brain) return;
    const Result<Level> level = Level::load(bytes);
    if (!level) return mark_failed(product, product.path, level.error().message);
    product.file = LevelFile{product.path, std::move(bytes), *level};
}

std::optional<std::vector<std::byte>> bake_one(const Task& task, Product& product, bake::Settings settings) {
    settings.on_progress = [&](const bake::Progress& progress) { product.clock.enter(progress); };
    source::Diagnostics diagnostics{task.source.path};
    std::optional<std::vector<std::byte>> bytes =
        product.brain ? bake::bake(*product.brain, diagnostics) : bake::bake(*product.unbaked, settings, diagnostics);
    product.clock.pause();
    product.unbaked.reset();
    product.diagnostics.assign(diagnostics.all().begin(), diagnostics.all().end());
    if (!bytes) product.status = Status::failed;
    return bytes;
}

}  // namespace

void bake_stale(std::span<Task> tasks, const Recipe& recipe, const Manner& manner, bool is_alone) {
    std::vector<Order> orders;
    double total_weight = 0;
    for (Task& task : tasks) {
        for (Product& product : task.products) {
            if (product.status != Status::stale) continue;
            orders.push_back({&task, &product, product.brain ? 1 : weight_of(*product.unbaked)});
            total_weight += orders.back().weight;
        }
    }
    if (orders.empty()) return;

    // The heaviest start first, and each has threads for its share of the work: one, unless it would hold up the end.
    std::ranges::sort(orders, std::greater{}, &Order::weight);
    const bool counts_aloud = !is_alone && notes_reach_a_terminal();
    std::atomic<std::size_t> started = 0;
    const bake::Workers workers{static_cast<unsigned>(std::min<std::size_t>(manner.jobs, orders.size()))};
    workers.for_each(orders.size(), [&](std::size_t number, std::size_t) {
        const auto [task, product, weight] = orders[number];
        if (counts_aloud) note(fmt::format("{}baking {} of {}", clear_line, ++started, orders.size()));
        if (is_alone) product->clock.show_progress();
        const auto threads = static_cast<unsigned>(std::ceil(manner.jobs * (weight / total_weight)));
        const auto bytes =
            bake_one(*task, *product, {.quick = recipe.quick, .index_budget = recipe.index_budget, .threads = threads});
        if (bytes && manner.strict) hold_to_strict(*task, *product);
        if (product->status != Status::failed) write(*task, *product, *bytes, is_alone);
    });
    if (counts_aloud) note(clear_line);
}

void hold_to_strict(const Task& task, Product& product) {
    const std::size_t warnings = count(task.origin.diagnostics, source::Severity::warning) +
                                 count(product.diagnostics, source::Severity::warning);
    if (warnings > 0) mark_failed(product, task.source.path, strict_failure(warnings));
}

}  // namespace wend::cli
