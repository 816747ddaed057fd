#pragma once

#include <string>

#include <wend/base/ids.hpp>

#include "models.hpp"

/// What a planner plans with. Its world is the blackboard.
namespace wend::baked {

using BrainKeyId = Id<struct BrainKey>;
using BrainNodeId = Id<struct BrainNode>;
using TermId = Id<struct Term>;

/// A place among a domain's tasks.
using TaskIndex = std::uint16_t;
/// Among subtasks: the rest are planned when it gets here.
inline constexpr TaskIndex later = 0xFFFF;

inline constexpr std::size_t most_tasks = 30'000;
inline constexpr std::size_t most_methods = 255;
inline constexpr std::size_t most_goals = 256;
inline constexpr std::size_t most_values = 63;  ///< That GOAP's actions set one key to.
inline constexpr std::uint32_t longest_plan = 1024;
inline constexpr std::uint32_t most_search_steps = 10'000'000;

/// One of the conditions that must all hold.
struct Clause {
    TermId term;
    std::string_view text;
};

struct Method {
    std::string_view name;
    Extent clauses;
    std::span<const TaskIndex> subtasks;
};

/// A compound task has methods. A primitive one, as each of GOAP's actions is, has an operator.
struct Task {
    std::string_view name;
    Extent clauses;
    std::span<const Method> methods;
    BrainNodeId option;  ///< The child of the planner that holds its operator.
    Extent effects;      ///< Assignments, made when it succeeds.
    Extent expected;     ///< Likewise, but only in planning.
    TermId cost;

    /// The one follows the other.
    Extent imagined() const { return {effects.first, effects.count + expected.count}; }
};

struct Goal {
    std::string_view name;
    Extent clauses;
    TermId priority;
};

enum class Search : std::uint8_t { htn, backward, forward };

/// The keys that a domain's effects write are its *variables*.
struct Variables {
    static constexpr std::uint16_t none = 0xFFFF;

    std::span<const BrainKeyId> keys;
    std::span<const std::uint16_t> of_key;
    std::span<const std::uint8_t> is_counter;  ///< For GOAP: whether anything adds to it.
    std::span<const std::uint16_t> of_clause;  ///< For GOAP: the one that it tests.
    /// The world has changed in a way that matters only if one of these has: the variables that are read, and the
    /// largest parts of the conditions that read none.
    std::span<const TermId> watched;
};

struct Domain {
    Search search = Search::htn;
    TermId sensors;
    std::span<const Task> tasks;  ///< HTN starts from the first.
    std::span<const Goal> goals;
    std::span<const Clause> clauses;
    std::span<const TermId> effects;
    std::uint32_t longest = 0;  ///< Of a plan, and of its record of methods.
    std::uint32_t limit = 0;    ///< Of the steps of one search.
    Variables variables;        ///< They are derived on loading.
};

struct Brain;

/// Something that GOAP cannot reason backward through: a clause, or else an effect.
struct Unplannable {
    std::uint32_t clause = no_index;
    std::uint32_t effect = no_index;
    std::string problem;
};

/// The terms must be sound.
std::optional<Unplannable> find_variables(const Brain& brain, Domain& domain, Store& store);

/// What is added to its key, if an assignment is of the form `key += amount` or `key -= amount`.
TermId amount_of(const Brain& brain, TermId assignment);

}  // namespace wend::baked
