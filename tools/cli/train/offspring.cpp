#include "offspring.hpp"

#include <fmt/core.h>

#include <wend/baked/internal/brain.hpp>
#include <wend/import/editor/document.hpp>
#include <wend/import/models/json_making.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/paths.hpp>

#include "output.hpp"

namespace wend::cli {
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

std::string write_offspring(source::Brain source, std::span<const std::string> names, const Brain& evolved,
                            const std::string& path) {
    for (const std::string& name : names) {
        if (!put_gene(source.document, name, evolved.baked()))
            fail(source.file, fmt::format(R"({} could not be written back; declare it in the brain's own "keys")",
                                          source::quote(name)));
    }
    const auto rebase = [&](JsonValue* const file) {
        if (!file || !file->as<std::string>()) return;
        const auto target = source::full_path(source::path_beside(source.file, *file->as<std::string>()));
        file->data = source::text_of(target.lexically_proximate(source::full_path(path).parent_path()));
    };
    rebase(member_of(source.document, "registry"));
    for (const std::string_view models : {"fuzzy", "bayes"}) {
        for (JsonValue& model : items_of(source.document, models)) rebase(member_of(model, "file"));
    }
    return source::write_brain_json(source);
}

}  // namespace wend::cli
