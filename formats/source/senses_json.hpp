#pragma once

#include <wend/source/json_fields.hpp>
#include <wend/source/senses.hpp>

namespace wend::source {

/// The lists "interests" and "observers" of a level, or of a map's settings.
std::vector<Interest> read_interests(Fields& owner);
std::vector<Observer> read_observers(Fields& owner);

}  // namespace wend::source
