#include "domains.hpp"

#include <stdexcept>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/import/read_level.hpp>

namespace wend::test {
namespace {

/// `text`, with each # replaced by the next of the numbers.
std::string filled_in(std::string_view text, std::initializer_list<int> numbers) {
    std::string result;
    const int* next = numbers.begin();
    for (const char letter : text) letter == '#' ? result.append(std::to_string(*next++)) : result.append(1, letter);
    return result;
}

}  // namespace

std::string sample_brain(std::string_view name) {
    const auto bytes = *read_file(std::string{WEND_ROOT "/levels/brains/"}.append(name).append(".brain.json"), 100'000);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string crafting_domain(int size, std::string_view search, int workshop) {
    std::string keys;
    std::string actions;
    for (int i = 0; i < size; ++i) {
        const int first = i / workshop * workshop;
        keys += filled_in(R"({"name": "has#", "start": false},)", {i});
        actions +=
            filled_in(R"({"name": "buy#", "effects": "has# = true", "cost": #},)", {i, i, i < 3 ? 20 : 2 + i % 3});
        actions += filled_in(R"({"name": "make#", "if": "has# and has#", "effects": "has# = true"},)",
                             {i, first + (2 * i + 1) % workshop, first + (2 * i + 2) % workshop, i});
    }
    return R"({"keys": [)" + keys +
           R"(], "root": {"limit": 1000000, "wants": [{"name": "it", "state": "has0"}], "search": ")" +
           std::string{search} + R"(", "goap": [)" + actions + "]}}";
}

std::string errand_domain(int size) {
    std::string list;
    std::string tasks;
    for (int i = 0; i < size; ++i) {
        list += filled_in(R"("errand#",)", {i});
        tasks += filled_in(
            R"({"name": "errand#", "methods": [{"do": ["pay", "fly"]}, {"do": ["pay", "pay", "fly"]}, {"do": ["walk#"]}]},
                              {"name": "walk#", "effects": "coins += 1"},)",
            {i, i, i});
    }
    return R"({"keys": [{"name": "coins", "start": 0}], "root": {"longest": )" + std::to_string(size + 3) +
           R"(, "htn": [{"name": "day", "methods": [{"do": [)" + list + "]}]}," + tasks +
           R"({"name": "pay", "effects": "coins -= 1"}, {"name": "fly", "if": "coins > 1e6"}]}})";
}

Brain brain_from_file(const std::string& path) {
    source::Diagnostics diagnostics{path};
    const source::Reading reading = source::read_source(path, {}, diagnostics);
    const auto bytes = reading.brain ? bake::bake(*reading.brain, diagnostics) : std::nullopt;
    if (!bytes) throw std::runtime_error{to_string(diagnostics.all().front())};
    return *Brain::load(*bytes);
}

}  // namespace wend::test
