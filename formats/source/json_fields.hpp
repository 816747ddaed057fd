#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <wend/source/diagnostics.hpp>
#include <wend/source/json.hpp>

namespace wend::source {

/// Reads the fields of one JSON object, and reports what is wrong with them in the object's name. A field that is null
/// counts as absent, and so does one of the wrong type once it is reported: reading always goes on.
///
/// The keys asked for are the keys that the object may have, so no list of them is kept elsewhere. They are not copied.
class Fields {
public:
    Fields(const JsonValue& object, std::string subject, Diagnostics& diagnostics)
        : object_{object}, subject_{std::move(subject)}, diagnostics_{diagnostics} {}

    const std::string& file() const { return diagnostics_.file(); }
    int line() const { return object_.line; }
    bool has_failed() const { return diagnostics_.failed(); }

    const JsonValue* find(std::string_view key);
    /// As `find`, but absence is an error, whose remedy shows `example` as the value.
    const JsonValue* require(std::string_view key, std::string_view example);

    std::optional<bool> flag(std::string_view key);
    std::optional<double> number(std::string_view key);
    std::string text(std::string_view key);
    std::span<const JsonValue> list(std::string_view key);
    /// The place among `words` of the text at `key`.
    std::optional<std::size_t> choice(std::string_view key, std::span<const std::string_view> words);
    std::optional<std::size_t> choice(std::string_view key, std::initializer_list<std::string_view> words) {
        return choice(key, std::span{words});
    }
    /// A list of the names of things, each of which messages call a `noun`.
    std::vector<std::string> names(std::string_view key, std::string_view noun);

    /// What `read(Fields&)` makes of each object in the list at `key`. Messages call each a `noun`.
    template <class Read>
    auto each(std::string_view key, std::string_view noun, Read read) {
        std::vector<std::invoke_result_t<Read, Fields&>> results;
        const std::span<const JsonValue> items = list(key);
        for (std::size_t i = 0; i < items.size() && !diagnostics_.full(); ++i) {
            if (std::optional<Fields> item = enter(items[i], noun, i)) {
                results.push_back(read(*item));
                if constexpr (requires { results.back().file; }) results.back().file = file();
                item->warn_of_unknown_keys();
            }
        }
        return results;
    }

    void error(int line, std::string_view problem);
    /// Reports that `what` must be `expected`, and says what `value` is instead.
    void reject(const JsonValue& value, std::string_view what, std::string_view expected);
    /// Warns of each key that has not been asked for. `each` does this for the objects that it reads.
    void warn_of_unknown_keys();

private:
    template <class T>
    const T* typed(std::string_view key, std::string_view expected);
    std::optional<Fields> enter(const JsonValue& item, std::string_view noun, std::size_t index);
    bool is_known(std::string_view key) const;

    const JsonValue& object_;
    std::string subject_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> known_;
};

}  // namespace wend::source
