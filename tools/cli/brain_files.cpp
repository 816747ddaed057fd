#include "brain_files.hpp"

#include <set>

#include <fmt/format.h>

#include <wend/baked/internal/brain.hpp>

#include "pipeline/survey.hpp"
#include "summary.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

std::set<std::string_view> calls_of(const baked::Brain& brain) {
    std::set<std::string_view> names;
    for (const baked::CallSite& site : brain.sites) {
        if (site.use.query == baked::Query::none) names.insert(site.name);
    }
    return names;
}

std::vector<std::string_view> models_of(const baked::Brain& brain) {
    std::vector<std::string_view> names;
    const auto add = [&](const auto& models) {
        std::ranges::transform(models, std::back_inserter(names), [](const auto& model) { return model.name; });
    };
    add(brain.fuzzy);
    add(brain.bayes);
    add(brain.neural);
    return names;
}

std::size_t count_of(const baked::Brain& brain, baked::NodeKind kind) {
    return static_cast<std::size_t>(std::ranges::count(brain.nodes, kind, &baked::BrainNode::kind));
}

}  // namespace

std::optional<BrainFile> load_if_brain(const std::string& path) {
    const auto bytes = read_if_there(path);
    const Result<Brain> brain = Brain::load(bytes);
    if (!brain) return std::nullopt;
    return BrainFile{*brain, bytes.size()};
}

void write_summary(JsonLine& json, const BrainFile& file) {
    const baked::Brain& brain = file.brain.baked();
    json.key("bytes").value(file.bytes);
    json.key("brain").value(brain.name);
    json.key("counts").object([&] {
        json.key("nodes").value(brain.nodes.size());
        json.key("states").value(count_of(brain, baked::NodeKind::state));
    });
    json.key("keys").list(brain.keys, [&](const baked::BrainKey& key) {
        json.object([&] {
            json.key("name").value(key.name);
            json.key("type").value(to_string(key.type));
            json.key("shared").flag(key.is_shared);
        });
    });
    json.key("orders").list(brain.orders, [&](const baked::BrainOrder& order) { json.value(order.name); });
    json.key("models").list(models_of(brain), [&](std::string_view name) { json.value(name); });
    json.key("calls").list(calls_of(brain), [&](std::string_view name) { json.value(name); });
}

void print_summary(const BrainFile& file) {
    const baked::Brain& brain = file.brain.baked();
    const auto print_list = [](std::string_view title, const auto& items) {
        if (!items.empty()) print_row(title, printable(fmt::format("{}", fmt::join(items, ", "))));
    };
    const std::size_t states = count_of(brain, baked::NodeKind::state);
    print_row("size", bytes_text(file.bytes));
    print_row("brain", fmt::format("\"{}\", {}{}", printable(brain.name), count_text(brain.nodes.size(), "node"),
                                   states > 0 ? " with " + count_text(states, "state") : ""));
    std::vector<std::string> keys;
    for (const baked::BrainKey& key : brain.keys)
        keys.push_back(fmt::format("{} ({}{})", key.name, key.is_shared ? "shared " : "", to_string(key.type)));
    print_list("keys", keys);
    std::vector<std::string_view> orders;
    for (const baked::BrainOrder& order : brain.orders) orders.push_back(order.name);
    print_list("orders", orders);
    print_list("models", models_of(brain));
    print_list("calls", calls_of(brain));
}

}  // namespace wend::cli
