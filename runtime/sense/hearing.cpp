#include "hearing.hpp"

#include <wend/base/internal/name_in.hpp>

#include "internal/propagation.hpp"

namespace wend {

Hearing::Hearing(const Scene& scene, Memory memory) : sound_{make_owned<Propagation>(memory, scene, memory)} {}
Hearing::Hearing(Hearing&&) noexcept = default;
Hearing& Hearing::operator=(Hearing&&) noexcept = default;
Hearing::~Hearing() = default;

Heard Hearing::hear(const Position& source, const Position& listener, double range) {
    return sound_->carry(source, listener, range);
}

void Hearing::hear(const Position& source, std::span<const Position> listeners, double range,
                   std::pmr::vector<Heard>& answers) {
    answers.resize(listeners.size());
    sound_->carry(source, listeners, range, answers);
}

void Hearing::spread(const Position& source, double range) {
    sound_->spread(source, range);
}

Heard Hearing::at(const Position& listener) {
    return sound_->listen(listener);
}

void Hearing::route(std::pmr::vector<Position>& points) const {
    sound_->route(points);
}

void Hearing::draw_reach(FloorId floor, Canvas& canvas) const {
    sound_->draw_reach(floor, canvas);
}

std::string_view to_string(HearingStatus status) {
    return name_in({"heard", "source_blocked", "listener_blocked", "out_of_range", "sealed_off"}, status);
}

}  // namespace wend
