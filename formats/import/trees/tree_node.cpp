#include "tree_node.hpp"

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>
#include <wend/source/text.hpp>

namespace wend::source::trees {
namespace {

void note_keys(const Expression& expression, KeysUsed& keys) {
    if (expression.form == Expression::Form::word) keys.own.insert(expression.text);
    if (expression.form == Expression::Form::outer_word) keys.outer.insert(expression.text);
    for (const Expression& operand : expression.operands) note_keys(operand, keys);
}

}  // namespace

TreeNode::TreeNode(const Element& element, KeysUsed& keys, Diagnostics& diagnostics)
    : element_{element}, keys_{keys}, diagnostics_{diagnostics}, type_{element.tag} {
    if (type_ != "Action" && type_ != "Condition" && type_ != "Control" && type_ != "Decorator") return;
    if (text("ID").empty()) error("it has no ID; give it the node's type");
    type_ = text("ID");
}

void TreeNode::error(std::string_view problem) const {
    report(diagnostics_, Severity::error, element_, fmt::format("<{}>: {}", type_, problem));
}

void TreeNode::warn(std::string_view problem) const {
    report(diagnostics_, Severity::warning, element_, fmt::format("<{}>: {}", type_, problem));
}

bool is_slip_of(std::string_view given, std::string_view meant) {
    const std::string a = lower_case(given);
    const std::string b = lower_case(meant);
    const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
    return given != meant && meant.size() > 5 && start + end + 1 >= std::max(std::ssize(a), std::ssize(b));
}

std::string TreeNode::text(std::string_view port) {
    asked_.emplace(port);
    return element_.text(port);
}

std::string TreeNode::key(std::string_view name) {
    const bool is_outer = name.starts_with('@');
    name.remove_prefix(is_outer ? 1 : 0);
    (is_outer ? keys_.outer : keys_.own).emplace(name);
    return std::string{is_outer ? "@" : ""}.append(spell_word(name));
}

std::optional<std::string> TreeNode::key_in(std::string_view port) {
    const std::string whole = text(port);
    std::string_view given = trim(whole);
    if (given.starts_with("${")) given.remove_prefix(1);
    if (given == "=" || given == "{=}") return key(port);
    if (given.size() < 3 || given.front() != '{' || given.back() != '}') return std::nullopt;
    return key(trim(given.substr(1, given.size() - 2)));
}

std::string TreeNode::value(std::string_view port, std::optional<std::string_view> otherwise) {
    if (std::optional<std::string> named = key_in(port)) return std::move(*named);
    if (element_.find(port)) return "port(" + spell_name(text(port)) + ')';
    if (!otherwise) error(fmt::format("the port {} is missing; add it", quote(port)));
    return std::string{otherwise.value_or("0")};
}

JsonValue TreeNode::count(std::string_view port, std::optional<double> otherwise, double scale) {
    if (const std::optional<std::string> named = key_in(port))
        return json(scale == 1 ? *named : fmt::format("{} / {}", *named, scale));
    const std::string given = text(port);
    if (given.empty() && otherwise) return json(*otherwise);
    const Value number = read_loosely(given).value_or(Value{});
    if (number.type != ValueType::integer) {
        error(given.empty() ? fmt::format("the port {} is missing; add it", quote(port))
                            : fmt::format("{} is {}; make it a whole number or a {{key}}", quote(port), quote(given)));
    }
    return json(number.number() / scale);
}

bool TreeNode::flag(std::string_view port, bool otherwise) {
    const std::string given = text(port);
    const Value read = given.empty() ? otherwise : read_loosely(given).value_or(Value{});
    if (read != Value{true} && read != Value{false})
        error(fmt::format("{} is {}; make it true or false", quote(port), quote(given)));
    return read.flag();
}

std::string TreeNode::script(std::string_view port) {
    std::string code{trim(text(port))};
    if (code.empty()) return code;
    std::string problem;
    const std::optional<Expression> parsed = parse_expression(code, problem);
    if (parsed) note_keys(*parsed, keys_);
    if (!parsed) error(fmt::format("in the script {}: {}", quote(code), problem));
    return code;
}

std::string TreeNode::status(std::string_view port) {
    const std::string given = text(port);
    std::string word = given.empty() ? "failure" : lower_case(given);
    if (word != "success" && word != "failure" && word != "running" && word != "skipped") {
        error(fmt::format("{} is {}; make it SUCCESS, FAILURE, RUNNING or SKIPPED", quote(port), quote(given)));
    }
    return word;
}

std::vector<std::string> TreeNode::other_ports() const {
    std::vector<std::string> ports;
    for (const auto& [name, given] : element_.attributes) {
        if (!asked_.contains(name) && !name.starts_with('_')) ports.push_back(name);
    }
    return ports;
}

bool TreeNode::has_children(std::size_t least, std::size_t most) const {
    if (children.size() >= least && children.size() <= most) return true;
    const std::string wanted = most == 0           ? "none"
                               : least == most     ? std::to_string(least)
                               : most == least + 1 ? fmt::format("{} or {}", least, most)
                                                   : fmt::format("{} or more", least);
    error(
        fmt::format("it has {} {}; give it {}", children.size(), children.size() == 1 ? "child" : "children", wanted));
    return false;
}

}  // namespace wend::source::trees
