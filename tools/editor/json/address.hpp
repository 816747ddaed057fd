#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace wend::editor {

/// A key of an object, or a place in a list.
using Step = std::variant<std::string, std::size_t>;

/// The way from a document's root to one of its values. They sort with a whole before its parts.
struct Address {
    std::vector<Step> steps;

    Address operator/(std::string_view key) const { return then(std::string{key}); }
    Address operator/(std::size_t index) const { return then(index); }
    Address then(Step step) const {
        Address longer = *this;
        longer.steps.push_back(std::move(step));
        return longer;
    }

    /// These two are not for the root.
    Address parent() const { return {{steps.begin(), steps.end() - 1}}; }
    /// For an item of a list.
    std::size_t index() const { return std::get<std::size_t>(steps.back()); }

    /// Whether it is `whole`, or any part of that.
    bool is_in(const Address& whole) const {
        return whole.steps.size() <= steps.size() && std::equal(whole.steps.begin(), whole.steps.end(), steps.begin());
    }

    friend auto operator<=>(const Address&, const Address&) = default;
};

/// Sorted, with none twice.
using Selection = std::vector<Address>;

inline bool has(const Selection& selection, const Address& address) {
    return std::ranges::binary_search(selection, address);
}

}  // namespace wend::editor
