#include "pedigree.hpp"

#include <fmt/core.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/baked/internal/brain.hpp>
#include <wend/import/editor/document.hpp>
#include <wend/import/models/json_making.hpp>
#include <wend/import/read_level.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/paths.hpp>

namespace wend::training {
namespace {

using source::JsonList;
using source::JsonObject;
using source::JsonValue;

JsonValue* member_of(JsonValue& object, std::string_view key) {
    auto* const members = std::get_if<JsonObject>(&object.data);
    if (!members) return nullptr;
    const auto found = std::ranges::find(*members, key, &source::JsonMember::key);
    return found == members->end() ? nullptr : &found->value;
}

std::span<JsonValue> items_of(JsonValue& object, std::string_view key) {
    JsonValue* const list = member_of(object, key);
    auto* const items = list ? std::get_if<JsonList>(&list->data) : nullptr;
    return items ? std::span{*items} : std::span<JsonValue>{};
}

/// In each item of the list at `key` that has that name. Returns whether any has.
bool put_in_named(JsonValue& object, std::string_view key, std::string_view name, std::string_view field,
                  const JsonValue& value) {
    bool is_found = false;
    for (JsonValue& item : items_of(object, key)) {
        const JsonValue* const own = item.find("name");
        if (!own || !own->as<std::string>() || *own->as<std::string>() != name) continue;
        source::put(item, field, value);
        is_found = true;
    }
    return is_found;
}

bool put_bias(JsonValue& node, std::string_view goal, const JsonValue& bias) {
    bool is_found = put_in_named(node, "goals", goal, "bias", bias);
    if (auto* const items = std::get_if<JsonList>(&node.data)) {
        for (JsonValue& item : *items) is_found |= put_bias(item, goal, bias);
    } else if (auto* const members = std::get_if<JsonObject>(&node.data)) {
        for (source::JsonMember& member : *members) is_found |= put_bias(member.value, goal, bias);
    }
    return is_found;
}

bool put_gene(JsonValue& document, std::string_view name, const baked::Brain& evolved) {
    if (const auto network = std::ranges::find(evolved.neural, name, &baked::Neural::name);
        network != evolved.neural.end()) {
        JsonList weights(network->weights.size());
        for (std::size_t i = 0; i < weights.size(); ++i) weights[i].data = network->weights[i];
        return put_in_named(document, "neural", name, "weights", {std::move(weights)});
    }
    const JsonValue start{std::ranges::find(evolved.keys, name, &baked::BrainKey::name)->start.number()};
    constexpr std::string_view bias = "bias.";
    return put_in_named(document, "keys", name, "start", start) ||
           (name.starts_with(bias) && put_bias(document, name.substr(bias.size()), start));
}

}  // namespace

std::optional<Pedigree> Pedigree::of(const Regimen& regimen, source::Diagnostics& diagnostics) {
    source::Diagnostics said{regimen.brain};
    const auto failure = [&](std::string message) {
        if (!said.failed()) said.error(0, std::move(message));
        diagnostics.adopt(said);
        return std::nullopt;
    };
    std::optional<source::Brain> read = source::read_source(regimen.brain, {}, said).brain;
    const auto bytes = read ? bake::bake(*read, said) : std::nullopt;
    if (!bytes) return failure("this is not the source of a brain");
    const Brain brain = *Brain::load(*bytes);
    Result<Genome> genome =
        Genome::of(brain, std::vector<std::string_view>{regimen.genes.begin(), regimen.genes.end()});
    if (!genome) return failure(genome.error().message);
    for (const std::string& name : regimen.genes) {
        if (JsonValue copy = read->document; !put_gene(copy, name, brain.baked()))
            return failure(fmt::format(R"({} could not be written back; declare it in the brain's own "keys")",
                                       source::quote(name)));
    }
    diagnostics.adopt(said);
    return Pedigree{std::move(*read), brain, regimen.genes, std::move(*genome)};
}

std::string Pedigree::write_offspring(std::span<const double> genes, const std::string& path) const {
    source::Brain child = source;
    const Brain evolved = genome.express(genes);
    for (const std::string& name : names) put_gene(child.document, name, evolved.baked());
    const auto rebase = [&](JsonValue* const file) {
        if (!file || !file->as<std::string>()) return;
        const auto target = source::full_path(source::path_beside(source.file, *file->as<std::string>()));
        file->data = source::text_of(target.lexically_proximate(source::full_path(path).parent_path()));
    };
    rebase(member_of(child.document, "registry"));
    for (const std::string_view models : {"fuzzy", "bayes"}) {
        for (JsonValue& model : items_of(child.document, models)) rebase(member_of(model, "file"));
    }
    return source::write_brain_json(child);
}

}  // namespace wend::training
