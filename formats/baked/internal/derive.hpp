#pragma once

#include "space.hpp"
#include "store.hpp"

namespace wend::baked {

/// Makes the tables of each sound mesh that are not in the file. `space` must have been validated.
void derive_tables(Space& space, Store& store);

}  // namespace wend::baked
