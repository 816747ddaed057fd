#pragma once

#include <deque>
#include <set>

#include <wend/baked/internal/brain.hpp>
#include <wend/source/brain.hpp>
#include <wend/source/expression.hpp>

/// The compiler of brains.
namespace wend::bake::brain {

using baked::BrainKeyId;
using baked::BrainNodeId;
using baked::TermId;
using source::Expression;
using source::Fields;
using source::JsonValue;

/// Thrown once a limit has been reported, since going on might take for ever.
struct PastLimit {};

struct Scope;

/// What a word of a brain or a part stands for: a key, or else an argument, which is compiled afresh at each use.
struct Binding {
    BrainKeyId key;
    const Expression* argument = nullptr;
    const Scope* scope = nullptr;  ///< That of the argument.
    ValueType type = ValueType::any;
};

using Bindings = std::map<std::string, Binding, std::less<>>;

/// Where something is written, and what it can see from there.
struct Scope {
    const Bindings* own = nullptr;  ///< Of the part or the order that it is in.
    std::string_view file;
    int line = 0;
    std::string_view text;  ///< Of the expression in hand.
    BrainNodeId machine;    ///< The nearest round it.
    bool has_message = false;
    bool lacks_do = false;  ///< It is in a transition of a state that runs nothing once.
    std::size_t depth = 0;  ///< In nodes and parts.
};

/// How a model is given its inputs.
struct ModelInfo {
    struct Input {
        std::string_view name;
        const JsonValue* from = nullptr;
        std::span<const std::string_view> states;  ///< A Bayesian variable's.
        bool takes_flag = false;
    };

    std::string_view name;
    Scope scope;
    std::vector<Input> inputs;
    bool takes_evidence = false;
};

struct ModelCall {
    const ModelInfo* info = nullptr;
    baked::ModelUse use;
    ValueType gives = ValueType::none;
};

/// The tables so far, and what has been said of the source.
class Script {
public:
    explicit Script(const source::Brain& brain);

    /// A part is compiled at each use, but each thing is said only once.
    source::Diagnostics diagnostics_for(const Scope& scope) const {
        return source::Diagnostics{std::string{scope.file}};
    }
    void adopt(const source::Diagnostics& said);
    void error(const Scope& scope, std::string message);
    void warning(const Scope& scope, std::string message);
    [[noreturn]] void past_limit(const Scope& scope, std::string message);

    /// Calls `read(Fields&)` on an object, and then warns of the keys that it did not ask for.
    void read(const JsonValue& object, std::string subject, const Scope& scope, auto read) {
        source::Diagnostics said = diagnostics_for(scope);
        Fields fields{object, std::move(subject), said};
        if (object.as<source::JsonObject>()) {
            read(fields);
            fields.warn_of_unknown_keys();
        } else {
            fields.reject(object, "it", "an object in { }");
        }
        adopt(said);
    }

    /// Counts toward the limit on a whole brain, in terms.
    void count_work(const Scope& scope, std::size_t work = 1);
    TermId add_term(const baked::Term& added, const Scope& scope);
    TermId add_constant(const Value& value, const Scope& scope);
    /// It has no children until `close` is called on it.
    BrainNodeId open(baked::BrainNode added, const Scope& scope);
    void close(BrainNodeId id) { node(id).size = static_cast<std::uint32_t>(nodes.size() - id.index); }
    /// A name that is taken gets a number after it.
    BrainKeyId add_key(baked::BrainKey key, const Scope& scope);
    Name add_name(std::string_view text, const Scope& scope);
    baked::Line line_of(const Scope& scope);

    baked::BrainNode& node(BrainNodeId id) { return nodes[id.index]; }
    baked::Term& term(TermId id) { return terms[id.index]; }
    const Binding* find(std::string_view word, const Scope& scope) const;

    /// Runs `compile` only for what it has to say, and then takes back all that it added.
    void rehearse(auto compile) {
        const Sizes before = sizes();
        compile();
        shrink_to(before);
    }

    /// They last until anything is added.
    baked::Brain tables(baked::Brain brain = {}) const;
    baked::Brain finish(baked::Brain brain);

    const source::Brain& source;
    source::Vocabulary vocabulary;
    source::Diagnostics diagnostics;
    baked::Store store;
    Bindings outer;  ///< The keys of the whole brain.
    std::map<std::string, const JsonValue*, std::less<>> parts;
    std::vector<std::string_view> parts_in_hand;
    std::set<std::string_view> parts_used;
    std::deque<ModelInfo> models;
    std::map<std::string, ModelCall, std::less<>> model_calls;
    std::vector<const ModelInfo*> models_in_hand;
    std::size_t errors_met = 0;  ///< With those that were not said again.

    std::vector<baked::BrainKey> keys;
    std::vector<baked::BrainNode> nodes;
    std::vector<baked::Term> terms;
    std::vector<Value> constants;
    std::vector<baked::CallSite> sites;
    std::vector<baked::Domain> domains;
    std::vector<baked::Fuzzy> fuzzy;
    std::vector<baked::Bayes> bayes;
    std::vector<baked::Neural> neural;

private:
    struct Sizes {
        std::size_t keys, nodes, terms, constants, sites, domains;
    };

    Sizes sizes() const {
        return {keys.size(), nodes.size(), terms.size(), constants.size(), sites.size(), domains.size()};
    }
    void shrink_to(const Sizes& sizes);
    void say(source::Diagnostic diagnostic);

    std::set<std::string> said_;
    std::vector<std::size_t> term_depths_;
    std::vector<std::string_view> files_;
    std::map<std::uint64_t, std::string_view> spellings_;
    std::set<std::string_view> key_names_;
    std::size_t work_ = 0;  ///< Nodes and terms, with those taken back.
};

}  // namespace wend::bake::brain
