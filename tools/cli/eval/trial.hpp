#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wend/decide/brain.hpp>

/// The kinds of thing that `wend eval` tries. Each prints its answer, or reports what is wrong and stops the command.
namespace wend::cli {

struct Assignment {
    std::string name;
    std::string value;
};

struct Trial {
    std::string file;
    std::string name;
    std::vector<Assignment> settings;
    std::optional<std::string> table;
    std::vector<std::string> asked;
    std::vector<Assignment> given;
    bool as_json = false;
};

void evaluate_planners(const Brain& brain, const Trial& trial);
void evaluate_fuzzy(const Brain& brain, const Trial& trial);
void evaluate_bayes(const Brain& brain, const Trial& trial);
void evaluate_neural(const Brain& brain, const Trial& trial);

}  // namespace wend::cli
