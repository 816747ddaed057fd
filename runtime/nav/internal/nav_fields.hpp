#pragma once

#include <wend/space/internal/vetting.hpp>

#include "question.hpp"

/// The fields of questions and paths, for snapshots.
namespace wend {

void fields(Archive& archive, Flight& x);
void fields(Archive& archive, Target& x);
void fields(Archive& archive, Question& x);

/// Whether everything that a path names is in the level, and on one of its legs.
bool fits(const Path& path, const Catalog& catalog);

}  // namespace wend
