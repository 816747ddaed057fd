#include "call.hpp"

#include "internal/run.hpp"

namespace wend {
namespace {

std::size_t place_of(const decide::Site& site, Name parameter) {
    const auto found = std::ranges::find(site.operands, parameter, &decide::Operand::parameter);
    return static_cast<std::size_t>(found - site.operands.begin());
}

const decide::Step* child_of(const decide::Step* control, std::size_t child) {
    return control && child < control->child_list.size() ? control->child_list[child] : nullptr;
}

}  // namespace

Value Call::operator[](std::size_t place) const {
    if (place >= site_.operands.size()) return {};
    const decide::Operand& operand = site_.operands[place];
    if (!operand.term || !run_.spend_steps()) return operand.constant;
    return run_.evaluate(operand.term).as(operand.type);
}

Value Call::operator[](Name parameter) const {
    return (*this)[place_of(site_, parameter)];
}

bool Call::set(Name parameter, const Value& value) {
    const std::size_t place = place_of(site_, parameter);
    if (place >= site_.operands.size() || !site_.operands[place].term) return false;
    const baked::Term& term = run_.program().tables.terms[site_.operands[place].term];
    return term.op == baked::Op::key && run_.set(&run_.program().keys[term.index], value);
}

// clang-format off
Value Call::key(Name name) const { return run_.get(run_.program().find_key(name)); }
bool Call::set_key(Name name, const Value& value) { return run_.set(run_.program().find_key(name), value); }
Entity Call::self() const { return {run_.header().user}; }
ThinkerHandle Call::thinker() const { return run_.thinker(); }
const Temperament& Call::temperament() const { return run_.header().temperament; }
Rng& Call::rng() { return run_.header().rng; }
double Call::time() const { return run_.now(); }
double Call::dt() const { return run_.dt(); }
std::string_view Call::spelling(Name name) const { return run_.society().spelling(name); }
std::size_t Call::children() const { return control_ ? control_->child_list.size() : 0; }
// clang-format on

Status Call::fail(std::string_view why) {
    run_.excuse = why;
    return Status::failure;
}

Status Call::tick_child(std::size_t child) {
    const decide::Step* const step = child_of(control_, child);
    return step && run_.spend_steps() ? run_.tick(*step) : Status::failure;
}

void Call::stop_child(std::size_t child) {
    if (const decide::Step* const step = child_of(control_, child)) run_.stop(*step, control_->node->label);
}

bool Call::is_running(std::size_t child) const {
    const decide::Step* const step = child_of(control_, child);
    return step && run_.is_running(*step);
}

}  // namespace wend
