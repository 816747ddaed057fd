#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace wend::bake {

/// Numbers distinct values in the order first seen.
template <class T>
class Interner {
public:
    std::uint32_t operator()(const T& value) {
        if (last_ < values_.size() && values_[last_] == value) return last_;
        const auto [entry, is_new] = numbers_.try_emplace(value, static_cast<std::uint32_t>(values_.size()));
        if (is_new) values_.push_back(value);
        return last_ = entry->second;
    }

    const std::vector<T>& values() const { return values_; }

private:
    std::map<T, std::uint32_t> numbers_;
    std::vector<T> values_;
    std::uint32_t last_ = 0;
};

}  // namespace wend::bake
