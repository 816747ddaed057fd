#include "brain_schema.hpp"

namespace wend::editor {
namespace brain_tables {
namespace {

using enum BrainField::Type;

// clang-format off
constexpr BrainField name{"name", text, "What it is called here, and in traces"};
constexpr BrainField handlers{"on", list, "What it does about messages"};
constexpr BrainField rest{"rest", expression, "Seconds for which it is not tried after it fails"};
constexpr BrainField condition{"if", expression, "What must hold", "always"};
constexpr BrainField imagined[]{
    {"effects", effects, "Assignments, made when it succeeds"},
    {"expects", effects, "Assignments that are only imagined, for what a sensor will bear out"}};
constexpr BrainField planner[]{
    {"sensors", effects, "Effects that feed the keys, in each think"},
    {"until_done", flag, "It ends when its plan does. Otherwise it runs for ever"},
    {"longest", number, "The most steps in a plan", "32"},
    {"limit", number, "The steps of one search, after which it gives up", "50000"}};
constexpr BrainField model[]{
    name,
    {"from", value, "An expression for each input that a call need not give, as in {\"distance\": \"target_distance\"}"},
    {"file", text, "A .fll or .bif file that holds the rest"}};
constexpr std::string_view types = "bool|integer|number|vector|entity|name|any";

constexpr BrainField handler_fields[]{{"message", text, "Its name"}, condition, {"do", effects, "It can read message and sender"}};
constexpr BrainField key_fields[]{name, {"type", choice, "", "that of its start", types}, {"start", value, "What it holds at first"}};
constexpr BrainField parameter_fields[]{name, {"type", choice, "", "any", types}, {"default", value, "With none, it must be given"}};

constexpr BrainField all_attributes[]{
    {"when", expression, "It starts only if this holds", "true"},
    {"while", expression, "It runs only for as long as this holds", "true"},
    {"otherwise", choice, "What it gives when its condition does not hold", "\"success\"", "failure|success|running|skipped"},
    {"once", flag, "After it has ended it is skipped for ever", "true"},
    {"cooldown", expression, "It fails for so many seconds after it has run", "1"},
    {"timeout", expression, "It is stopped, and fails, after so many seconds", "5"},
    {"force", choice, "What it gives, whichever way it ends", "\"success\"", "success|failure"},
    {"invert", flag, "Success and failure change places", "true"},
    {"until_failure", flag, "It starts again after each success", "true"},
    {"repeat", expression, "Until so many successes, or forever", "\"forever\""},
    {"retry", expression, "So many attempts, or forever", "3"},
    {"delay", expression, "Seconds that it waits before it starts", "1"},
    {"enter", effects, "As it starts", "\"signal('enter')\""},
    {"exit", effects, "However it ends", "\"signal('exit')\""},
    {"on_success", effects, "", "\"signal('success')\""},
    {"on_failure", effects, "", "\"signal('failure')\""},
    {"on_interrupt", effects, "", "\"signal('interrupt')\""},
    {"on", list, "What it does about messages", "[{\"message\": \"alarm\"}]"}};

constexpr BrainField training[]{
    {"level", file, "Where it is played"},
    {"spawn", text, "Who in that level gets each candidate"},
    {"brain", file, "The brain to start from"},
    {"genes", words, "The networks and keys that are to evolve"},
    {"seconds", number, "Of each run", "60"},
    {"runs", number, "Each candidate's fitness is the mean of so many", "3"},
    {"generations", number, "", "30"},
    {"population", number, "", "64"},
    {"seed", number, "", "0"},
    {"selection", choice, "How parents are chosen", "tournament", "tournament|roulette|elite"},
    {"crossover", choice, "", "uniform", "uniform|one_point|blend"},
    {"mutation_rate", number, "The chance that a gene changes", "0.1"},
    {"mutation_size", number, "By how much, as a share of its spread", "0.3"}};
// clang-format on

std::vector<BrainField> joined(std::vector<BrainField> first, std::span<const BrainField> more) {
    first.insert(first.end(), more.begin(), more.end());
    return first;
}

std::vector<BrainField> of_kind(const Element& node) {
    constexpr BrainField reactive{"mode", choice, "A reactive one decides afresh in every think", "plain",
                                  "plain|reactive"};
    const std::string_view kind = node.kind;
    if (kind == "sequence" || kind == "selector")
        return {{"mode", choice,
                 "A reactive one decides afresh in every think. With memory, it keeps its place when it is interrupted",
                 "plain", "plain|reactive|memory"},
                {"yields", flag, "It lets a think pass after a child that ends at once"}};
    if (kind == "parallel")
        return {{"successes", expression, "It succeeds when so many have", "all"},
                {"failures", expression, "It fails when so many have", "1"},
                {"wait_for_all", flag, "It goes on until all have ended"}};
    if (kind == "if") return node.json["if"].size() > 0 ? std::vector{reactive} : std::vector{condition, reactive};
    if (kind == "random") return {{"learn", value, "true, or a rate: weights follow each thinker's successes"}};
    if (kind == "best")
        return {reactive, {"inertia", expression, "The share by which the running one's score is raised", "0"}};
    if (kind == "goals")
        return {{"inertia", expression, "The share by which the running one's score is raised", "0.1"}};
    if (kind == "goal")
        return {{"plan", effects, "It runs before the subgoals"},
                {"replans", expression, "How many times it begins again", "2"}};
    if (kind == "machine")
        return {{"start", destination, "", "the first"},
                {"history", flag, "After an interruption it goes back to the state that it was in"}};
    if (kind == "goap") return joined({{"search", choice, "", "backward", "backward|forward"}}, planner);
    return kind == "htn" ? joined({}, planner) : std::vector<BrainField>{};
}

std::vector<BrainField> of_node(const Element& node) {
    std::vector<BrainField> fields{name};
    const std::string_view among = node.parent->kind;
    if (among == "random") fields.push_back({"weight", expression, "", "1"});
    if (among == "best" || among == "goals")
        fields.push_back({"score", expression, "One that scores 0 is never tried", "a last resort"});
    if (among == "goals" && node.json["score"])
        fields.push_back(
            {"bias", number, "Multiplies the score. A spawn or the game can set it for each thinker", "1"});
    if (among == "random" || among == "best" || among == "goals") fields.push_back(rest);
    return joined(std::move(fields), of_kind(node));
}

std::vector<BrainField> of_variable(const Element& variable) {
    std::vector<BrainField> fields{name,
                                   {"range", value, "Its least and its most, as in [0, 10]"},
                                   {"clamp", flag, "It is kept within its range"}};
    constexpr BrainField of_output[]{
        {"result", choice, "How its sets become one answer", "as suits its sets",
         "centroid|bisector|mean_of_maxima|smallest_of_maxima|largest_of_maxima|average|sum|strongest|random"},
        {"default", value, "For when no rule fires"},
        {"keep_previous", flag, "When no rule fires, it stays as it was"},
        {"samples", number, "Of its curve", "100"}};
    return variable.slot() == "outputs" ? joined(std::move(fields), of_output) : fields;
}

std::vector<BrainField> of(const Element& element) {
    switch (element.type) {
        case Piece::brain:
            return {{"think_interval", number, "Seconds between thinks", "every update"},
                    {"reaction_delay", number, "Seconds before it acts on a message, a target or an interest", "0"},
                    {"aim_error", number, "The most that an attack is off, in degrees", "0"},
                    {"registry", file, "The calls that your game exports. They join the palette"},
                    handlers};
        case Piece::node: return of_node(element);
        case Piece::state: {
            constexpr BrainField of_any[]{
                {"enter", effects, "As it is entered"}, {"exit", effects, "As it is left"}, handlers};
            return joined(
                element.slot() == "global"
                    ? std::vector<BrainField>{}
                    : std::vector<BrainField>{name,
                                              {element.json["color"] ? "color" : "colour", colour, "For debug views"}},
                of_any);
        }
        case Piece::transition: {
            std::vector<BrainField> fields{condition};
            for (const std::string_view key : {"all", "any"}) {
                if (element.json[key]) fields.push_back({key, value, "A list of conditions"});
            }
            constexpr BrainField others[]{{"on", text, "A message. It is then tried only when that comes"},
                                          {"to", destination, "Where it leads if that holds", "remain"},
                                          {"else", destination, "Where it leads if not", "remain"},
                                          {"do", effects, "Between leaving the one and entering the other"}};
            return joined(std::move(fields), others);
        }
        case Piece::task:
            return element.json["methods"] ? std::vector{name, condition}
                                           : joined(joined({name, condition}, imagined), {&rest, 1});
        case Piece::method: return {name, condition};
        case Piece::action:
            return joined(joined({name, condition, {"cost", expression, "", "1"}}, imagined), {&rest, 1});
        case Piece::want:
            return {name,
                    {"state", expression, "What is to hold"},
                    {"priority", expression, "The highest that can be met is planned for", "1"}};
        case Piece::part: return {name, {"parameters", list}, {"keys", list}};
        case Piece::order: return {name, {"parameters", list}};
        case Piece::fuzzy: {
            constexpr std::string_view conjunctions = "min|product|bounded|drastic|einstein|hamacher|nilpotent";
            constexpr BrainField operators[]{
                {"and", choice, "", "min", conjunctions},
                {"or", choice, "", "max", "max|probabilistic|sum|bounded|drastic|einstein|hamacher|nilpotent"},
                {"implication", choice, "", "min", conjunctions}};
            return joined(joined({}, model), operators);
        }
        case Piece::fuzzy_variable: return of_variable(element);
        case Piece::bayes: return joined({}, model);
        case Piece::bayes_variable:
            return {name,
                    {"states", words, "With none, true and false"},
                    {"parents", words, "What it depends on"},
                    {"learn", value, "true, or how many cases its table counts for"}};
        case Piece::neural: break;
    }
    return {name,
            model[1],
            {"inputs", words},
            {"hidden", value, "The size of each hidden layer, as in [6, 4]"},
            {"outputs", words},
            {"activation", choice, "", "tanh", "tanh|sigmoid|step|relu|linear"},
            {"seed", number, "Of its weights, until it has been trained"}};
}

}  // namespace
}  // namespace brain_tables

std::vector<BrainField> fields_of(const Element& element) {
    return brain_tables::of(element);
}

std::span<const BrainField> fields_of_list(std::string_view key) {
    return key == "on"     ? brain_tables::handler_fields
           : key == "keys" ? brain_tables::key_fields
                           : brain_tables::parameter_fields;
}

std::span<const BrainField> attributes() {
    return brain_tables::all_attributes;
}

std::span<const BrainField> training_fields() {
    return brain_tables::training;
}

}  // namespace wend::editor
