#include <array>
#include <new>
#include <vector>

#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "output.hpp"
#include "verb.hpp"

namespace wend::cli {
namespace {

constexpr std::array all_verbs{&verbs::bake, &verbs::check,  &verbs::import, &verbs::info, &verbs::path, &verbs::hear,
                               &verbs::see,  &verbs::render, &verbs::eval,   &verbs::sim,  &verbs::train};

std::string overview() {
    std::string text = "Wend bakes a 2D level, so that a game gets paths, sight and hearing in microseconds.\n";
    text += "Usage: wend VERB [OPTIONS] FILE\n\nVerbs:\n";
    for (const Verb* verb : all_verbs) text += fmt::format("  {:8}{}\n", verb->name, verb->summary);
    text += "\n`wend VERB --help` lists a verb's options, and `wend --version` gives the release.\n";
    return text + fmt::format("\nExample:\n  {}\n", verbs::bake.example);
}

const Verb& verb_named(std::string_view name) {
    std::vector<std::string_view> known;
    for (const Verb* verb : all_verbs) {
        if (verb->name == name) return *verb;
        known.push_back(verb->name);
    }
    throw BadUsage{fmt::format("there is no verb {}; {}", source::quote(name), suggest_name(name, known))};
}

Exit dispatch(std::span<const std::string_view> words) {
    std::string help = "wend --help";
    try {
        if (words.empty()) {
            note(overview());
            return Exit::bad_usage;
        }
        if (words[0] == "--version") {
            print("wend " WEND_VERSION "\n");
            return Exit::answered;
        }
        if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
            if (words.size() > 1) return dispatch(std::array<std::string_view, 2>{verb_named(words[1]).name, "--help"});
            print(overview());
            return Exit::answered;
        }
        const Verb& verb = verb_named(words[0]);
        help = fmt::format("wend {} --help", verb.name);
        return verb.run({verb, words.subspan(1)});
    } catch (const BadUsage& mistake) {
        report_error(mistake.what());
        note(fmt::format("See `{}`.\n", help));
        return Exit::bad_usage;
    } catch (const Stop& stop) {
        return stop.exit;
    }
}

Exit run(std::span<const std::string_view> words) {
    try {
        const Exit exit = dispatch(words);
        flush();
        return exit;
    } catch (const std::bad_alloc&) {
        report_error("out of memory");
    } catch (const std::exception& error) {
        report_error(error.what());
    }
    return Exit::bad_input;
}

}  // namespace
}  // namespace wend::cli

int main(int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    return static_cast<int>(wend::cli::run(words));
}
