#pragma once

#include <initializer_list>
#include <string_view>

#include <wend/source/json.hpp>
#include <wend/source/level.hpp>

/// Designers spell one name in many ways. Here `lockedWith`, `locked_with` and `Locked with` are all the same.
namespace wend::source {

using Words = std::initializer_list<std::string_view>;

/// In lower case. Letters beyond ASCII are kept as they are.
std::vector<std::string> words_of(std::string_view name);
/// Its words, run together.
std::string plain_name(std::string_view name);
/// `plain` is such a name, or one word.
bool is_one_of(std::string_view plain, Words words);

/// Adds it, or replaces one of the same name.
void set_property(Properties& properties, std::string name, const JsonValue& value);
/// `own`, and whichever of `inherited` it does not overrule.
Properties laid_over(Properties own, const Properties& inherited);
std::string text_of(const Property& property);

/// These take the first property that has one of `names`, which are plain. Empty text, and null, count as absent.
std::string text_property(const Properties& properties, Words names);
std::optional<bool> flag_property(const Properties& properties, Words names);
std::optional<double> number_property(const Properties& properties, Words names);

/// The name of a door's key, or the id of the object that is its key. Empty if it has none.
std::string key_property(const Properties& properties);
/// The same; or, for a door that is just said to be locked, its own `name`. One that is said not to be has none.
std::string key_of_door(const Properties& properties, const std::string& name, bool is_locked_by_default = false);

}  // namespace wend::source
