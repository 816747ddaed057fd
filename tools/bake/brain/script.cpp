#include "script.hpp"

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/paths.hpp>

#include "bake_brain.hpp"

namespace wend::bake::brain {

Script::Script(const source::Brain& brain) : source{brain}, vocabulary{standard_vocabulary()}, diagnostics{brain.file} {
    vocabulary.add(brain.vocabulary);
}

void Script::say(source::Diagnostic diagnostic) {
    errors_met += diagnostic.severity == source::Severity::error;
    if (said_.insert(to_string(diagnostic)).second) diagnostics.add(std::move(diagnostic));
    if (diagnostics.full()) throw PastLimit{};
}

void Script::adopt(const source::Diagnostics& said) {
    for (const source::Diagnostic& diagnostic : said.all()) say(diagnostic);
}

void Script::error(const Scope& scope, std::string message) {
    say({source::Severity::error, std::string{scope.file}, scope.line, std::move(message)});
}

void Script::warning(const Scope& scope, std::string message) {
    say({source::Severity::warning, std::string{scope.file}, scope.line, std::move(message)});
}

void Script::past_limit(const Scope& scope, std::string message) {
    error(scope, std::move(message));
    throw PastLimit{};
}

void Script::count_work(const Scope& scope, std::size_t work) {
    work_ += work;
    if (work_ <= baked::most_terms) return;
    past_limit(scope, fmt::format("with each part and argument written out where it is used, the brain has over {} "
                                  "nodes and terms; simplify it",
                                  baked::most_terms));
}

TermId Script::add_term(const baked::Term& added, const Scope& scope) {
    count_work(scope);
    std::size_t depth = 0;
    const auto include = [&](TermId operand) { depth = std::max(depth, operand ? term_depths_[operand.index] : 0); };
    for (const TermId operand : {added.a, added.b, added.c}) include(operand);
    if (added.op == baked::Op::call) {
        for (const baked::Argument& argument : sites[added.index].arguments) include(argument.value);
    }
    if (depth >= baked::deepest_term)
        past_limit(scope, fmt::format("an expression is more than {} deep; split it up", baked::deepest_term));
    term_depths_.push_back(depth + 1);
    terms.push_back(added);
    return TermId{terms.size() - 1};
}

TermId Script::add_constant(const Value& value, const Scope& scope) {
    constants.push_back(value);
    return add_term({baked::Op::constant, value.is_set() ? value.type : ValueType::any,
                     static_cast<std::uint32_t>(constants.size() - 1)},
                    scope);
}

BrainNodeId Script::open(baked::BrainNode added, const Scope& scope) {
    count_work(scope);
    if (scope.depth >= baked::deepest_node)
        past_limit(scope, fmt::format("nodes are nested more than {} deep; flatten the brain", baked::deepest_node));
    if (nodes.size() >= baked::most_brain_nodes) {
        past_limit(scope,
                   fmt::format("with each part written out where it is used, the brain has over {} nodes; simplify it",
                               baked::most_brain_nodes));
    }
    constexpr std::size_t longest_label = 200;
    std::size_t end = std::min(added.label.size(), longest_label);
    while (end < added.label.size() && (static_cast<unsigned char>(added.label[end]) & 0xC0U) == 0x80) --end;
    added.label = store.keep_text(added.label.substr(0, end));
    added.line = line_of(scope);
    nodes.push_back(added);
    return BrainNodeId{nodes.size() - 1};
}

BrainKeyId Script::add_key(baked::BrainKey key, const Scope& scope) {
    if (keys.size() >= baked::most_brain_keys)
        past_limit(scope, fmt::format("the brain has over {} keys; remove some", baked::most_brain_keys));
    std::string name{key.name};
    for (int copy = 2; key_names_.contains(name); ++copy) name = fmt::format("{}#{}", key.name, copy);
    key.name = store.keep_text(name);
    add_name(key.name, scope);
    key_names_.insert(key.name);
    keys.push_back(key);
    return BrainKeyId{keys.size() - 1};
}

Name Script::add_name(std::string_view text, const Scope& scope) {
    const Name name{text};
    const auto [known, is_new] = spellings_.try_emplace(name.hash);
    if (is_new) known->second = store.keep_text(text);
    if (known->second != text)
        error(scope, fmt::format("the names {} and {} have the same hash; change one", source::quote(text),
                                 source::quote(known->second)));
    return name;
}

baked::Line Script::line_of(const Scope& scope) {
    auto known = std::ranges::find(files_, scope.file);
    if (known == files_.end()) known = files_.insert(known, scope.file);
    return {static_cast<std::uint32_t>(known - files_.begin()), static_cast<std::uint32_t>(scope.line)};
}

const Binding* Script::find(std::string_view word, const Scope& scope) const {
    for (const Bindings* const bindings : {scope.own, &outer}) {
        if (!bindings) continue;
        if (const auto found = bindings->find(word); found != bindings->end()) return &found->second;
    }
    return nullptr;
}

void Script::shrink_to(const Sizes& sizes) {
    for (std::size_t i = sizes.keys; i < keys.size(); ++i) key_names_.erase(keys[i].name);
    std::erase_if(outer, [&](const auto& entry) { return entry.second.key.index >= sizes.keys; });
    keys.resize(sizes.keys);
    nodes.resize(sizes.nodes);
    terms.resize(sizes.terms);
    term_depths_.resize(sizes.terms);
    constants.resize(sizes.constants);
    sites.resize(sizes.sites);
    domains.resize(sizes.domains);
}

baked::Brain Script::tables(baked::Brain brain) const {
    brain.name = source.name;
    brain.keys = std::span<const baked::BrainKey>{keys};
    brain.nodes = std::span<const baked::BrainNode>{nodes};
    brain.terms = std::span<const baked::Term>{terms};
    brain.constants = constants;
    brain.sites = sites;
    brain.domains = domains;
    brain.fuzzy = fuzzy;
    brain.bayes = bayes;
    brain.neural = neural;
    return brain;
}

baked::Brain Script::finish(baked::Brain brain) {
    std::vector<std::string_view> spellings;
    spellings.reserve(spellings_.size());
    for (const auto& [hash, text] : spellings_) spellings.push_back(text);
    std::vector<std::string_view> files;
    files.reserve(files_.size());
    for (const std::string_view file : files_)
        files.push_back(store.keep_text(source::text_of(source::native(file).filename())));

    brain.spellings = store.keep(spellings);
    brain.files = store.keep(files);
    return tables(brain);
}

}  // namespace wend::bake::brain
