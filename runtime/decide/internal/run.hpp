#pragma once

#include "society.hpp"

namespace wend::decide {

/// One thinker, for the length of a think or a message: its row, and the ticking and stopping of its nodes.
class Run {
public:
    Run(Society& society, std::uint32_t slot)
        : society_{society},
          program_{society.program(slot)},
          row_{society.row(slot)},
          slot_{slot},
          steps_left_{society.settings.most_steps} {}

    Society& society() const { return society_; }
    const Program& program() const { return program_; }
    std::uint32_t slot() const { return slot_; }
    ThinkerHandle thinker() const { return society_.slots.handle(slot_); }
    double now() const { return society_.now; }
    double dt() const { return now() - header().last_thought; }

    std::byte* row() const { return row_; }
    Header& header() const { return *reinterpret_cast<Header*>(row_); }
    Cell& cell(const Step& step) const { return reinterpret_cast<Cell*>(row_ + sizeof(Header))[step.index]; }
    bool is_running(const Step& step) const { return cell(step).is_running; }
    template <class T>
    T& memory(const Step& step) const {
        return *reinterpret_cast<T*>(row_ + step.memory);
    }
    std::span<double> numbers(baked::Extent bytes) const {
        return {reinterpret_cast<double*>(row_ + bytes.first), bytes.count / sizeof(double)};
    }
    void* state_of(const Step& action) const { return action.elsewhere ? action.elsewhere : row_ + action.memory; }

    /// Each takes null for a key that is not there.
    Value get(const KeySlot* key) const {
        return !key ? Value{} : imagined(*key) ? *imagined(*key) : key->load(block_of(*key));
    }
    bool set(const KeySlot* key, const Value& value);
    /// Whatever its type.
    void put(const KeySlot& key, const Value& value) {
        imagined(key) ? void(*imagined(key) = value.as(key.type)) : key.store(block_of(key), value);
    }
    /// Until the next call, each key that has a place in `world` is kept there.
    void imagine(std::span<const std::uint16_t> places, std::span<Value> world) {
        places_ = places;
        world_ = world;
    }

    /// If so, nothing is to be remembered or reported.
    bool is_pretending() const { return is_only_trying || !places_.empty(); }

    /// A term that is missing gives nothing.
    Value evaluate(TermId term);
    double number(TermId term) { return evaluate(term).number(); }
    bool holds(TermId term) { return !term || evaluate(term).flag(); }
    Value ask(const Site& site);

    void think();

    Status tick(const Step& step) {
        return header().is_traced || header().is_leaving ? tick_with_care(step) : advance(step);
    }
    /// If it is running: its descendants first, and then it.
    void stop(const Step& step, std::string_view why);
    void stop_children(const Step& step, std::string_view why);

    /// Ticks a child that may take over from its running sibling, the *rival*. That is stopped as soon as anything is
    /// about to last, and is left alone by a challenger that only tests.
    Status challenge(const Step& challenger, const Step* rival);
    /// Something that lasts is starting.
    void take_over() {
        ++starts_;
        if (rival_) oust_rival();
    }
    /// An instant is about to run.
    void commit(const Step& step) {
        if (rival_ && step.commits <= rival_->parent) oust_rival();
    }
    /// How many things that last have started.
    std::uint32_t starts() const { return starts_; }

    /// A tick of an action or a control, and its `stop` if that was the last.
    Status act(const Step& step, const Site& site, bool is_first) {
        const Code& code = site.definition->code;
        Call call{*this, site, &step, is_first};
        const Status status = (is_first ? code.start : code.tick)(code.context, state_of(step), call);
        if (status != Status::running && (code.stop || step.size > 1)) finish(step, site, status);
        return status;
    }
    void finish(const Step& step, const Site& site, Status outcome);
    void run_exit_hooks(const baked::Hooks& hooks, Status outcome);

    /// False once the think has had its share.
    bool spend_steps(std::size_t steps = 1);
    /// How many this think has taken in planning.
    std::uint64_t& search_steps() { return search_steps_; }
    void note_judgement(const baked::CallSite& site, std::string_view why, double number);
    void note(TraceKind kind, const Step& step, std::string_view why = {}, double number = 0) {
        if (header().is_traced) add_to_trace(kind, step, why, number);
    }

    /// The one that is being delivered, if any.
    const Message* message = nullptr;
    /// Why the action in hand has failed, if it has said.
    std::string_view excuse;
    bool is_only_trying = false;  ///< A tool is asking for a plan.

private:
    std::byte* block_of(const KeySlot& key) const { return key.is_shared ? society_.boards[header().board] : row_; }

    Value* imagined(const KeySlot& key) const {
        if (world_.empty()) return nullptr;
        const std::uint16_t place = places_[static_cast<std::size_t>(&key - program_.keys.data())];
        return place == baked::Variables::none ? nullptr : &world_[place];
    }

    Status advance(const Step& step) {
        Cell& own = cell(step);
        Status status = Status::running;
        if (step.tick) {
            status = step.tick(*this, step, own);
        } else {
            if (!own.is_running) take_over();
            status = act(step, step.site, !own.is_running);
        }
        own.is_running = status == Status::running;
        return status;
    }
    Status tick_with_care(const Step& step);
    void oust_rival();
    void add_to_trace(TraceKind kind, const Step& step, std::string_view why, double number);

    Society& society_;
    const Program& program_;
    std::byte* row_;
    std::uint32_t slot_;
    std::uint32_t steps_left_;
    std::uint32_t starts_ = 0;
    bool has_overrun_ = false;
    const Step* rival_ = nullptr;
    const Step* challenger_ = nullptr;
    std::uint64_t search_steps_ = 0;
    std::span<const std::uint16_t> places_;
    std::span<Value> world_;
};

}  // namespace wend::decide
