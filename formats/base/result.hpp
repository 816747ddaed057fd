#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace wend {

enum class ErrorCode : std::uint8_t {
    io,             ///< A file could not be read or written.
    wrong_format,   ///< The bytes are not the kind of file that was asked for.
    too_new,        ///< A later release of Wend wrote the file, and this one cannot read it.
    damaged,        ///< The file is cut short, altered, or contradicts itself.
    unknown_name,   ///< Nothing in the level, or in the registry, has that name.
    out_of_memory,  ///< The memory resource refused.
    wrong_type,     ///< A brain and the game disagree about a call or a shared key.
    busy,           ///< It cannot be done from inside a brain's action.
    mismatch,       ///< A snapshot or a spawn is not of this level, these brains or this game.
};

/// As it is spelt in code.
std::string_view to_string(ErrorCode code);

struct Error {
    ErrorCode code = ErrorCode::io;
    std::string message;  ///< One line for a person: the cause, and the remedy if there is one.
};

/// Prints the message and aborts.
[[noreturn]] void abort_on_unchecked(const Error& error);

/// A value, or the error that stands in its place. Test it first: `*` or `->` on an error aborts with its message.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_{std::move(value)} {}
    Result(Error error) : error_{std::move(error)} {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return checked(*this); }
    const T& operator*() const& { return checked(*this); }
    T operator*() && { return std::move(checked(*this)); }
    T* operator->() { return &checked(*this); }
    const T* operator->() const { return &checked(*this); }
    T value_or(T fallback) const { return value_.value_or(std::move(fallback)); }
    const Error& error() const { return error_; }

private:
    static auto& checked(auto& self) {
        if (!self.value_) abort_on_unchecked(self.error_);
        return *self.value_;
    }

    std::optional<T> value_;
    Error error_;
};

/// Success, or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : failed_{true}, error_{std::move(error)} {}

    explicit operator bool() const { return !failed_; }
    const Error& error() const { return error_; }

private:
    bool failed_ = false;
    Error error_;
};

}  // namespace wend
