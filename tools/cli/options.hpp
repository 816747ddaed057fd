#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "values.hpp"
#include "verb.hpp"

namespace wend::cli {

/// What a verb takes on its command line. Each call binds an option to a variable, which `parse` fills. CLI11 does the
/// work, behind this so that only one file pays to compile it.
class Options {
public:
    /// How `--help` shows an option.
    struct Heading {
        std::string names;  ///< As in "-o,--output".
        std::string value;  ///< What stands for its value.
        std::string help;
    };

    /// The arguments that are not options: exactly one, or at least one.
    void file(std::string name, std::string help, std::string& into);
    void files(std::string name, std::string help, std::vector<std::string>& into);

    void flag(std::string names, std::string help, bool& into);

    /// `read` turns the text into a value, or throws BadUsage. If the option is repeated, the last counts.
    void value(Heading heading, auto& into, auto read) {
        add(std::move(heading), Form::value,
            [&into, read = std::move(read)](std::string_view text) { into = read(text); });
    }
    /// Likewise, but each use of the option adds one value.
    void values(Heading heading, auto& into, auto read) {
        add(std::move(heading), Form::values,
            [&into, read = std::move(read)](std::string_view text) { into.push_back(read(text)); });
    }
    /// `words` names the values of an enumeration, in order.
    template <class Enum>
    void choice(std::string names, const std::vector<std::string_view>& words, std::string help, Enum& into) {
        value({std::move(names), alternatives(words), std::move(help)}, into,
              [words](std::string_view text) { return static_cast<Enum>(read_choice(text, words)); });
    }

    /// Throws BadUsage; or, having answered `--help`, Stop.
    void parse(const Call& call) const;

private:
    enum class Form { file, files, flag, value, values };
    using Take = std::function<void(std::string_view)>;
    struct Option {
        Heading heading;
        Form form;
        Take take;
    };

    static std::string alternatives(std::span<const std::string_view> words);
    void add(Heading heading, Form form, Take take);

    std::vector<Option> options_;
};

}  // namespace wend::cli
