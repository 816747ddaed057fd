#include "options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "output.hpp"

namespace wend::cli {
namespace {

void reject_leftovers(const CLI::App& app) {
    std::vector<std::string> leftovers = app.remaining();
    std::erase(leftovers, "--");
    if (leftovers.empty()) return;

    const auto option = std::ranges::find_if(leftovers, [](const std::string& word) { return word.starts_with('-'); });
    if (option == leftovers.end()) throw BadUsage{source::quote(leftovers.front()) + " is one argument too many"};

    std::vector<std::string_view> known;
    for (const CLI::Option* other : app.get_options()) {
        known.insert(known.end(), other->get_lnames().begin(), other->get_lnames().end());
    }
    const std::string given = option->substr(0, option->find('='));
    const std::string nearest{nearest_name(given.substr(given.starts_with("--") ? 2 : 1), known)};
    throw BadUsage{"there is no option " + given + (nearest.empty() ? "" : "; did you mean --" + nearest + "?")};
}

void read_words(CLI::App& app, std::span<const std::string_view> words) {
    try {
        app.parse(std::vector<std::string>{words.rbegin(), words.rend()});  // CLI11 takes them from the back
    } catch (const CLI::CallForHelp&) {
        print(app.help());
        throw Stop{Exit::answered};
    } catch (const CLI::ParseError& error) {
        throw BadUsage{error.what()};
    }
    reject_leftovers(app);
}

}  // namespace

void Options::file(std::string name, std::string help, std::string& into) {
    add({std::move(name), "", std::move(help)}, Form::file, [&into](std::string_view text) { into = read_text(text); });
}

void Options::files(std::string name, std::string help, std::vector<std::string>& into) {
    add({std::move(name), "", std::move(help)}, Form::files,
        [&into](std::string_view text) { into.push_back(read_text(text)); });
}

void Options::flag(std::string names, std::string help, bool& into) {
    add({std::move(names), "", std::move(help)}, Form::flag, [&into](std::string_view) { into = true; });
}

void Options::parse(const Call& call) const {
    CLI::App app{std::string{call.verb.summary} + '.', "wend " + std::string{call.verb.name}};
    app.allow_extras()->footer("Example:\n  " + std::string{call.verb.example});
    app.set_help_flag("-h,--help", "Show this");
    app.get_formatter()->column_width(30);
    app.get_formatter()->label("REQUIRED", "");
    app.get_formatter()->label("Positionals", "Arguments");

    std::vector<const CLI::Option*> parsed;
    for (const auto& [heading, form, take] : options_) {
        CLI::Option* option = app.add_option(heading.names, CLI::callback_t{}, heading.help)->type_name(heading.value);
        switch (form) {
            case Form::file: option->required(); break;
            case Form::files: option->required()->expected(1, -1)->allow_extra_args()->take_all(); break;
            case Form::flag: option->expected(0)->disable_flag_override()->take_last(); break;
            case Form::value: option->take_last(); break;
            case Form::values: option->take_all(); break;
        }
        parsed.push_back(option);
    }
    read_words(app, call.arguments);

    for (std::size_t i = 0; i < options_.size(); ++i) {
        try {
            for (const std::string& text : parsed[i]->results()) options_[i].take(text);
        } catch (const BadUsage& mistake) {
            throw BadUsage{parsed[i]->get_name() + ": " + mistake.what()};
        }
    }
}

std::string Options::alternatives(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) text.append(text.empty() ? "" : "|").append(word);
    return text;
}

void Options::add(Heading heading, Form form, Take take) {
    options_.push_back({std::move(heading), form, std::move(take)});
}

}  // namespace wend::cli
