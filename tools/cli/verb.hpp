#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

namespace wend::cli {

enum class Exit : int { answered = 0, bad_input = 1, bad_usage = 2 };

/// The command line is wrong, whatever the files hold.
struct BadUsage : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Ends the command, when all that there is to say has been said.
struct Stop {
    Exit exit;
};

struct Call;

struct Verb {
    std::string_view name;
    std::string_view summary;
    std::string_view example;
    Exit (*run)(const Call&);
};

struct Call {
    const Verb& verb;
    std::span<const std::string_view> arguments;  ///< Those after the verb.
};

/// Each is defined in the file of its name, under verbs/.
namespace verbs {
extern const Verb bake, check, import, info, path, hear, see, render, eval, sim, train;
}

}  // namespace wend::cli
