#include "registry.hpp"

#include <wend/baked/internal/calls.hpp>

#include "internal/basics.hpp"
#include "internal/program.hpp"
#include "internal/words.hpp"

namespace wend {
namespace {

std::string json_text(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x20) {
            json.append(code < 0x10 ? "\\u000" : "\\u001") += "0123456789abcdef"[code % 16];
        } else {
            json.append(letter == '"' || letter == '\\' ? 1 : 0, '\\') += letter;
        }
    }
    return json + '"';
}

std::string json_of(const Parameter& parameter) {
    std::string json =
        "{\"name\": " + json_text(parameter.name) + ", \"type\": " + json_text(to_string(parameter.type));
    if (parameter.fallback) {
        const Value& value = *parameter.fallback;
        const bool is_plain = value.is_set() && value.type <= ValueType::number && std::isfinite(value.number());
        json += is_plain ? ", \"default\": " + decide::text_of(value) : ", \"optional\": true";
    }
    return json + (parameter.is_output ? ", \"output\": true}" : "}");
}

std::string json_of(const Signature& signature) {
    std::string json =
        "{\"name\": " + json_text(signature.name) + ", \"kind\": " + json_text(to_string(signature.kind));
    if (signature.gives != ValueType::none) json += ", \"gives\": " + json_text(to_string(signature.gives));
    if (!signature.about.empty()) json += ",\n     \"about\": " + json_text(signature.about);
    for (const Parameter& parameter : signature.parameters) {
        json += (&parameter == signature.parameters.data() ? ",\n     \"parameters\": [" : ", ") + json_of(parameter);
    }
    return json + (signature.parameters.empty() ? "}" : "]}");
}

}  // namespace

struct Registry::State {
    explicit State(Memory memory) : store{memory}, definitions{memory}, owners{memory} {}

    baked::Store store;
    std::pmr::vector<const decide::Definition*> definitions;
    std::pmr::vector<std::shared_ptr<void>> owners;
};

Registry::Registry(Memory memory) : state_{make_owned<State>(memory, memory)} {
    decide::add_basics(*this);
}

Registry::Registry(Registry&&) noexcept = default;
Registry& Registry::operator=(Registry&&) noexcept = default;
Registry::~Registry() = default;

decide::Definition& Registry::add(const Signature& signature, const decide::Code& code, std::shared_ptr<void> owner) {
    decide::Definition& definition = state_->store.make<decide::Definition>(1).front();
    definition = {baked::keep(state_->store, signature), signature.name, code};
    std::erase_if(state_->definitions, [&](const decide::Definition* old) { return old->name == definition.name; });
    state_->definitions.push_back(&definition);
    if (owner) state_->owners.push_back(std::move(owner));
    return definition;
}

void Registry::stand_in(std::string_view name, const Value& answer) {
    Value& kept = state_->store.make<Value>(1).front() = answer;
    decide::Code code{.context = &kept,
                      .construct = [](void*) {},
                      .answer = [](void* context, Call&) { return *static_cast<Value*>(context); }};
    code.start = code.tick = [](void*, void*, Call&) { return Status::running; };
    add({name, answer.is_set() ? CallKind::decision : CallKind::action, answer.type}, code, {}).takes_anything = true;
}

Memory Registry::memory() const {
    return state_.get_deleter().memory;
}

std::span<const decide::Definition* const> Registry::definitions() const {
    return state_->definitions;
}

std::vector<Signature> Registry::signatures() const {
    std::vector<Signature> all;
    all.reserve(definitions().size());
    for (const decide::Definition* const definition : definitions()) all.push_back(definition->signature);
    return all;
}

std::string Registry::to_json() const {
    std::string json = "{\n  \"version\": 1,\n  \"calls\": [";
    for (const decide::Definition* const definition : definitions()) {
        json += (definition == definitions().front() ? "\n    " : ",\n    ") + json_of(definition->signature);
    }
    return json + "\n  ]\n}\n";
}

}  // namespace wend
