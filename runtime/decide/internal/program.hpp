#pragma once

#include <wend/core/internal/list_pool.hpp>
#include <wend/decide/brain.hpp>
#include <wend/decide/registry.hpp>

#include "boards.hpp"
#include "rows.hpp"

/// A brain that is bound to a game's code, and the layout of a thinker's *row*: a header, a cell for each node, the
/// memory of those nodes that need more, and the keys.
namespace wend::decide {

using baked::Mode;
using baked::NodeKind;
using baked::TermId;

struct Definition {
    Signature signature;
    Name name;
    Code code;
    bool takes_anything = false;
};

/// The argument for one parameter: a term, or else a constant.
struct Operand {
    Name parameter;
    ValueType type = ValueType::any;
    TermId term;
    Value constant;
};

struct Site {
    const Definition* definition = nullptr;
    std::span<const Operand> operands;
};

struct Header {
    std::uint64_t user = 0;
    Rng rng;
    double last_thought = 0;
    Temperament temperament;
    PooledList orders;
    BoardId board;
    Status status = Status::running;
    bool has_thought = false;
    bool is_unsettled = false;  ///< A message has changed a state since it last thought.
    bool is_traced = false;
    bool is_leaving = false;  ///< It has been removed in the middle of a think, and starts nothing more.
};

/// A node that is not running has no descendant that is. Each sets up its own cell when it starts.
struct Cell {
    bool is_running = false;
    Status note : 4 = Status::running;  ///< What its parent remembers of it.
    bool mark : 1 = false;
    bool resumes : 1 = false;  ///< It is to start at its cursor.
    std::uint16_t cursor = 0;  ///< How far after it its current child is.
};

using Tick = Status (*)(Run&, const Step&, Cell&);

/// A node, ready to run. Its descendants follow it.
struct Step {
    static constexpr std::uint16_t nowhere = 0xFFFF;

    Tick tick = nullptr;  ///< Null for an action, which `Run` ticks itself.
    const baked::BrainNode* node = nullptr;
    Site site;
    std::uint32_t memory = 0;        ///< Its offset in a row.
    std::byte* elsewhere = nullptr;  ///< In place of that, for an action that is given as an order.
    std::uint16_t index = 0;
    std::uint16_t size = 1;
    std::uint16_t parent = nowhere;
    std::uint16_t depth = 0;
    /// For an instant that cannot fail: the outermost ancestor that is then sure to succeed, or 0 if an action is sure
    /// to start. Once it is reached, whatever that ancestor was running has lost.
    std::uint16_t commits = nowhere;
    std::span<const Step* const> child_list;

    const Step& first() const { return *(this + 1); }
    const Step* next() const { return this + size; }
    const Step& at(std::uint16_t cursor) const { return *(this + cursor); }
    std::uint16_t cursor_of(const Step& child) const { return static_cast<std::uint16_t>(child.index - index); }
    bool is_lasting() const {
        return site.definition &&
               (node->kind == NodeKind::control || site.definition->signature.kind == CallKind::action);
    }
};

struct Program {
    Program(const Brain& baked, Memory memory)
        : brain{baked},
          tables{baked.baked()},
          store{memory},
          blank{memory},
          rows{memory},
          blank_action{memory},
          ordered_actions{memory} {}

    const KeySlot* find_key(Name name) const {
        const auto found = std::ranges::find(keys, name, &KeySlot::name);
        return found == keys.end() ? nullptr : &*found;
    }
    const Definition* find_definition(Name name) const {
        const auto found = std::ranges::find(definitions, name, &Definition::name);
        return found == definitions.end() ? nullptr : *found;
    }

    Brain brain;
    const baked::Brain& tables;
    baked::Store store;
    std::span<const Definition* const> definitions;  ///< The registry's, as it was.
    std::span<Site> sites;
    std::span<Step> steps;  ///< One for each node, and a last for an action that is given as an order.
    std::span<KeySlot> keys;
    std::span<const baked::Extent> fuzzy_memory;  ///< Each model's bytes in a row.
    std::span<const baked::Extent> bayes_memory;
    std::span<double> scratch;          ///< For whichever model is being asked.
    std::pmr::vector<std::byte> blank;  ///< The row of a new thinker.
    Rows rows;
    std::pmr::vector<std::byte> blank_action;  ///< With room for any that is registered.
    mutable Rows ordered_actions;              ///< The memory of those that are running as orders.
    bool has_listeners = false;                ///< Some node might take a message.
};

Result<Owned<Program>> bind(const Brain& brain, const Registry& registry, Boards& boards, Memory memory);

/// Gives each step and private key its offset, and makes the blank row.
void lay_out(Program& program);

}  // namespace wend::decide
