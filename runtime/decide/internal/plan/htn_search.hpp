#pragma once

#include "planning.hpp"

namespace wend::decide {

/// Total-order forward decomposition, depth first, with the method traversal record of Humphreys (Game AI Pro, 2013).
class HtnSearch {
public:
    explicit HtnSearch(Memory memory)
        : roots_{memory}, to_beat_{memory}, choices_{memory}, world_{memory}, saved_{memory} {}

    /// With a record to beat, it finds only a plan whose own comes before that.
    void begin(const Situation& situation, std::span<const TaskIndex> tasks,
               std::optional<std::span<const std::uint8_t>> to_beat, Outcome& outcome);
    /// Takes steps from `budget`. True when it has ended.
    bool advance(const Situation& situation, std::uint64_t& budget, Outcome& outcome);
    void fields(Archive& archive, const baked::Domain& domain, Outcome& outcome);

private:
    /// A place among the subtasks of a choice's method, or among the roots.
    struct Cursor {
        std::uint32_t choice = no_index;
        std::uint32_t place = 0;
    };

    /// A compound task that has been taken apart. Those on the stack are the record.
    struct Choice {
        TaskIndex task = 0;
        std::uint32_t tried = 0;  ///< How many of its methods.
        Cursor after;
        std::uint32_t steps = 0;  ///< The length of the plan before it.
        bool is_level = false;    ///< The record before it is as the one to beat.
    };

    enum class Move : std::uint8_t { onward, back, ended };

    std::optional<TaskIndex> next_task(const baked::Domain& domain);
    Move take_task(const Situation& situation, Outcome& outcome);
    Move take_method(const Situation& situation, Outcome& outcome);
    Move finish(const baked::Domain& domain, Outcome& outcome);
    bool passes(const Situation& situation, baked::Extent clauses, Outcome& outcome);

    std::pmr::vector<TaskIndex> roots_;
    std::pmr::vector<std::uint8_t> to_beat_;
    std::pmr::vector<Choice> choices_;
    std::pmr::vector<Value> world_;
    std::pmr::vector<Value> saved_;  ///< The world at each choice.
    Cursor cursor_;
    Move move_ = Move::onward;
    bool is_level_ = false;
    bool has_met_limit_ = false;
    std::uint32_t steps_ = 0;
    std::size_t furthest_ = 0;  ///< How far it had got when it met the clause that it will blame.
};

}  // namespace wend::decide
