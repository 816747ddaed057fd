#include "brains.hpp"

#include "internal/explain.hpp"
#include "internal/orders.hpp"
#include "internal/plan/planner.hpp"
#include "internal/reload.hpp"
#include "internal/run.hpp"
#include "internal/save.hpp"

namespace wend {
namespace {

bool is_length_of_time(double seconds) {
    return seconds >= 0 && seconds <= 1e30;
}

bool is_sane(const Temperament& temperament) {
    return is_length_of_time(temperament.think_interval) && is_length_of_time(temperament.reaction_delay) &&
           is_length_of_time(temperament.aim_error);
}

std::vector<Plan> for_each_planner(decide::Run run, auto plan_of) {
    std::vector<Plan> all;
    for (const decide::Step& step : run.program().steps) {
        if (step.node && step.node->kind == baked::NodeKind::planner) all.push_back(plan_of(run, step));
    }
    return all;
}

}  // namespace

using decide::Run;

Brains::Brains(const Registry& registry, Memory memory) : Brains{registry, {}, memory} {}
Brains::Brains(const Registry& registry, const BrainSettings& settings, Memory memory)
    : society_{make_owned<decide::Society>(memory, registry, settings, memory)} {}
Brains::Brains(Brains&&) noexcept = default;
Brains& Brains::operator=(Brains&&) noexcept = default;
Brains::~Brains() = default;

Result<BrainId> Brains::bind(const Brain& brain) {
    if (society_->programs.size() > 0xFFFF) return Error{ErrorCode::out_of_memory, "65,536 brains are bound already"};
    auto program = decide::bind(brain, society_->registry, society_->boards, society_->memory);
    if (!program) return program.error();
    society_->programs.push_back(std::move(*program));
    return BrainId{society_->programs.size() - 1};
}

Result<void> Brains::reload(BrainId id, const Brain& brain) {
    if (id.index >= society_->programs.size()) return Error{ErrorCode::unknown_name, "no such brain is bound"};
    if (society_->is_busy) return Error{ErrorCode::busy, "a brain is running; reload between updates"};
    auto program = decide::bind(brain, society_->registry, society_->boards, society_->memory);
    if (!program) return program.error();
    decide::reload(*society_, id, std::move(*program));
    return {};
}

ThinkerHandle Brains::add(const Thinker& thinker) {
    if (thinker.brain.index >= society_->programs.size() || !society_->boards.has(thinker.board)) return {};
    const Temperament& usual = society_->programs[thinker.brain.index]->tables.temperament;
    const Temperament own{thinker.think_interval.value_or(usual.think_interval),
                          thinker.reaction_delay.value_or(usual.reaction_delay),
                          thinker.aim_error.value_or(usual.aim_error)};
    return is_sane(own) ? society_->add(thinker, own) : ThinkerHandle{};
}

bool Brains::remove(ThinkerHandle thinker) {
    if (!contains(thinker)) return false;
    society_->remove(thinker.slot);
    return true;
}

// clang-format off
bool Brains::contains(ThinkerHandle thinker) const { return society_->contains(thinker); }
std::size_t Brains::size() const { return society_->slots.in_use() - society_->leavers.size(); }
ThinkerHandle Brains::find(std::uint64_t user) const { return society_->find(user); }
double Brains::time() const { return society_->now; }
BoardId Brains::add_board() { return society_->boards.add(); }
std::span<const TraceEntry> Brains::trace() const { return society_->trace; }
std::string_view Brains::spelling(Name name) const { return society_->spelling(name); }
// clang-format on

std::span<const BrainEvent> Brains::update(double dt) {
    if (society_->is_busy) return {};
    return society_->update(is_length_of_time(dt) ? dt : 0);
}

bool Brains::think(ThinkerHandle thinker) {
    if (!contains(thinker) || society_->is_busy) return false;
    const decide::Busy busy{*society_};
    society_->planning_steps_left = society_->settings.planning_steps;
    Run{*society_, thinker.slot}.think();
    decide::serve_waiting_planners(*society_);
    return true;
}

bool Brains::wake(ThinkerHandle thinker) {
    if (!contains(thinker)) return false;
    society_->seats[thinker.slot].is_woken = true;
    return true;
}

Value Brains::get(ThinkerHandle thinker, Name key) const {
    if (!contains(thinker)) return {};
    const Run run{*society_, thinker.slot};
    return run.get(run.program().find_key(key));
}

bool Brains::set(ThinkerHandle thinker, Name key, const Value& value) {
    if (!contains(thinker)) return false;
    Run run{*society_, thinker.slot};
    return run.set(run.program().find_key(key), value);
}

bool Brains::set_temperament(ThinkerHandle thinker, const Temperament& temperament) {
    if (!contains(thinker) || !is_sane(temperament)) return false;
    society_->set_temperament(thinker.slot, temperament);
    return true;
}

Temperament Brains::temperament(ThinkerHandle thinker) const {
    return contains(thinker) ? society_->header(thinker.slot).temperament : Temperament{};
}

std::span<double> Brains::counts(ThinkerHandle thinker, Name network) {
    if (!contains(thinker)) return {};
    const Run run{*society_, thinker.slot};
    for (std::size_t i = 0; i < run.program().tables.bayes.size(); ++i) {
        if (Name{run.program().tables.bayes[i].name} == network) return run.numbers(run.program().bayes_memory[i]);
    }
    return {};
}

bool Brains::join(ThinkerHandle thinker, BoardId board) {
    if (!contains(thinker) || !society_->boards.has(board)) return false;
    society_->join(thinker.slot, board);
    return true;
}

Value Brains::get(BoardId board, Name key) const {
    const decide::KeySlot* const slot = society_->boards.find(key);
    return slot && society_->boards.has(board) ? slot->load(society_->boards[board]) : Value{};
}

bool Brains::set(BoardId board, Name key, const Value& value) {
    const decide::KeySlot* const slot = society_->boards.find(key);
    if (!slot || !society_->boards.has(board) || !slot->takes(value)) return false;
    slot->store(society_->boards[board], value);
    return true;
}

bool Brains::send(ThinkerHandle to, const Message& message) {
    return contains(to) && is_length_of_time(message.delay) && society_->send(to, message);
}

bool Brains::broadcast(BoardId to, const Message& message) {
    return society_->boards.has(to) && is_length_of_time(message.delay) && society_->broadcast(to, message);
}

OrderId Brains::order(ThinkerHandle thinker, Name order, std::initializer_list<Value> arguments, Queue where) {
    return this->order(thinker, order, std::span{arguments}, where);
}

OrderId Brains::order(ThinkerHandle thinker, Name order, std::span<const Value> arguments, Queue where) {
    return contains(thinker) ? decide::give_order(*society_, thinker.slot, order, arguments, where) : OrderId{};
}

bool Brains::drop_orders(ThinkerHandle thinker) {
    if (!contains(thinker)) return false;
    decide::drop_orders(*society_, thinker.slot);
    return true;
}

std::size_t Brains::orders(ThinkerHandle thinker) const {
    return contains(thinker) ? decide::count_orders(*society_, thinker.slot) : 0;
}

Doing Brains::doing(ThinkerHandle thinker) const {
    return contains(thinker) ? decide::doing({*society_, thinker.slot}) : Doing{};
}

NodeState Brains::node(ThinkerHandle thinker, std::uint32_t node) const {
    return contains(thinker) ? decide::state_of({*society_, thinker.slot}, node) : NodeState{};
}

std::string Brains::explain(ThinkerHandle thinker) const {
    return contains(thinker) ? decide::explain({*society_, thinker.slot}) : std::string{};
}

std::vector<Plan> Brains::plans(ThinkerHandle thinker) const {
    return contains(thinker) ? for_each_planner({*society_, thinker.slot}, decide::plan_in_hand) : std::vector<Plan>{};
}

std::vector<Plan> Brains::try_plans(ThinkerHandle thinker) {
    if (!contains(thinker) || society_->is_busy) return {};
    const decide::Busy busy{*society_};
    return for_each_planner({*society_, thinker.slot}, decide::try_plan);
}

bool Brains::set_traced(ThinkerHandle thinker, bool is_traced) {
    if (!contains(thinker)) return false;
    society_->header(thinker.slot).is_traced = is_traced;
    return true;
}

void Brains::fields(Archive& archive) {
    decide::fields(archive, *society_);
}

}  // namespace wend
