#pragma once

#include <string>

#include <wend/decide/brain.hpp>

namespace wend::test {

/// The brain of that name in levels/brains.
std::string sample_brain(std::string_view name);

/// A crafting tree of `size` things, each made from two others by a cheap recipe or bought dearly: twice as many
/// actions.
/// They are in workshops of `workshop` things, whose recipes use only one another.
std::string crafting_domain(int size, std::string_view search, int workshop = 10);
/// So many errands, each of which has two methods that fail late and then one that works.
std::string errand_domain(int size);

/// The brain that a .fll or .bif file, or any other source of one, gives. It throws, with the diagnostics, on failure.
Brain brain_from_file(const std::string& path);

}  // namespace wend::test
