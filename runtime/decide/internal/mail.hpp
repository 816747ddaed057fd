#pragma once

#include "run.hpp"

namespace wend::decide {

/// Offers a message to what is running, from the innermost outward, and then to the brain. False if nothing takes it.
bool deliver(Run& run, const Message& message);

}  // namespace wend::decide
