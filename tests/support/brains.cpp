#include "brains.hpp"

#include <stdexcept>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/import/read_brain.hpp>

namespace wend::test {
namespace {

std::optional<std::vector<std::byte>> try_to_bake_brain(std::string_view text, std::string& said) {
    const std::string path = text.find("<root") == std::string_view::npos ? "test.brain.json" : "test.xml";
    source::Diagnostics diagnostics{path};
    source::Reading reading;
    const std::optional<source::Brain> brain = source::read_brain(path, text, {}, reading, diagnostics);
    auto bytes = brain ? bake::bake(*brain, diagnostics) : std::nullopt;
    for (const source::Diagnostic& diagnostic : diagnostics.all()) said += to_string(diagnostic) + '\n';
    return bytes;
}

}  // namespace

std::vector<std::byte> brain_bytes(std::string_view text) {
    std::string said;
    auto bytes = try_to_bake_brain(text, said);
    if (!bytes) throw std::runtime_error{said};
    return std::move(*bytes);
}

Brain baked_brain(std::string_view text) {
    return *Brain::load(brain_bytes(text));
}

std::string said_of_brain(std::string_view text) {
    std::string said;
    try_to_bake_brain(text, said);
    return said;
}

std::string brain_with(std::string_view root, std::string_view more) {
    return std::string{
        R"({"keys": [{"name": "p", "type": "bool"}, {"name": "q", "type": "bool"}, {"name": "r", "type": "bool"}, )"}
        .append(R"({"name": "n", "type": "integer"}], )")
        .append(more)
        .append(R"("root": )")
        .append(root)
        .append("}");
}

std::string tree_with(std::string_view node) {
    return std::string{R"(<root BTCPP_format="4"><BehaviorTree ID="Main">)"}.append(node).append(
        "</BehaviorTree></root>");
}

template <char letter>
struct Puppet::Scripted {
    static Status tick(Puppet& puppet, Call& call) {
        puppet.log(std::string(1, call.is_first() ? static_cast<char>(letter - 'a' + 'A') : letter));
        std::string& script = puppet.scripts_.try_emplace(letter, "R").first->second;
        const auto status = static_cast<Status>(std::string_view{"RSFK"}.find(script.front()));
        if (script.size() > 1) script.erase(0, 1);
        return status;
    }
    static void stop(Puppet& puppet, Call& call) {
        if (call.outcome() == Status::running) puppet.log(std::string{'!', letter});
    }
};

Puppet::Puppet(std::string_view brain, Scripts scripts, FunctionRef<void(Registry&)> add_more)
    : scripts_{std::move(scripts)} {
    registry.action<Scripted<'a'>>("a", {}, this);
    registry.action<Scripted<'b'>>("b", {}, this);
    registry.action<Scripted<'c'>>("c", {}, this);
    registry.action<Scripted<'d'>>("d", {}, this);
    registry.action<Scripted<'e'>>("e", {}, this);
    registry.action("log", {{"word", ValueType::any}}, [this](Call& call) {
        call[0].type == ValueType::name ? log(call.spelling(call[0].name())) : log(std::to_string(call[0].integer()));
    });
    if (add_more) add_more(registry);
    const Result<BrainId> id = brains.bind(baked_brain(brain));
    if (!id) throw std::runtime_error{id.error().message};
    self = brains.add({.brain = *id, .user = 1});
}

void Puppet::log(std::string_view word) {
    log_.append(log_.empty() ? "" : " ").append(word);
}

std::string Puppet::take_log() {
    return std::exchange(log_, {});
}

std::string Puppet::tick(double dt) {
    std::ranges::copy(brains.update(dt), std::back_inserter(events));
    return take_log() + ':' + "RSFK"[static_cast<std::size_t>(brains.doing(self).status)];
}

std::string Puppet::ticks(int count, double dt) {
    std::string all = tick(dt);
    while (--count > 0) all += " | " + tick(dt);
    return all;
}

Puppet& Puppet::set(Name key, const Value& value) {
    if (!brains.set(self, key, value)) throw std::runtime_error{"there is no such key"};
    return *this;
}

}  // namespace wend::test
