#pragma once

#include <string>

#include <wend/core/random.hpp>

/// Changes that get further into a reader than libFuzzer's own, since they leave the syntax whole.
namespace wend::fuzz {

/// Gives a number an awkward value; or puts one word, quotation or bracketed part in place of another, or beside it.
void mutate_text(std::string& text, Rng& rng);

/// Changes a few numbers in one section of a .wend file, and makes its checksums valid again.
void mutate_baked(std::string& file, Rng& rng);

}  // namespace wend::fuzz
