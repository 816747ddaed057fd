#pragma once

#include <functional>
#include <future>
#include <optional>

namespace wend::editor {

using Deadline = std::chrono::steady_clock::time_point;

/// A value that is worked out on another thread from a key, while the last one stands in for it.
template <class Key, class Value>
class Deferred {
public:
    /// Call it in every frame. `make` must hold copies of all that it reads. Null until the first is made.
    /// When it starts on one, it waits for that until `deadline`.
    const Value* get(const Key& key, std::function<Value()> make, Deadline deadline = {}) {
        collect({});
        if (!work_.valid() && key_ != key) {
            key_ = key;
            work_ = std::async(std::launch::async, std::move(make));
            collect(deadline);
        }
        return value();
    }

    const Value* value() const { return value_ ? &*value_ : nullptr; }
    /// Of that value.
    const std::optional<Key>& key() const { return made_key_; }
    bool is_busy() const { return work_.valid(); }

    /// For a frame in which it is not wanted.
    void rest() {
        collect({});
        key_.reset();
        made_key_.reset();
        value_.reset();
    }

private:
    void collect(Deadline deadline) {
        if (!work_.valid() || work_.wait_until(deadline) != std::future_status::ready) return;
        Value made = work_.get();
        if (key_) value_ = std::move(made);
        made_key_ = key_;
    }

    std::optional<Key> key_;  ///< The last that was asked for.
    std::optional<Key> made_key_;
    std::optional<Value> value_;
    std::future<Value> work_;
};

}  // namespace wend::editor
