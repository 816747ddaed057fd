#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <wend/base/result.hpp>
#include <wend/base/value.hpp>
#include <wend/core/handle.hpp>
#include <wend/core/memory.hpp>
#include <wend/core/random.hpp>

namespace wend {

/// Takes values to bytes, or back, so that one list of fields serves to save, to restore and to hash:
///
///     void fields(wend::Archive& archive) { archive(health, position, inventory); }
///
/// It takes numbers, enums, `std::array`, `std::optional`, `std::vector`, and whatever has such a member function or a
/// free `fields(Archive&, T&)`. Use integers of a fixed width. The bytes are the same on every machine. They do not
/// say which release wrote them, so what is to be kept goes through a `Snapshot`.
class Archive {
public:
    enum class Purpose : std::uint8_t { save, hash };
    /// One that adds to `bytes`.
    Archive(std::pmr::vector<std::byte>& bytes, Purpose purpose, std::uint32_t version = 1)
        : out_{&bytes}, purpose_{purpose}, version_{version} {}
    /// One that restores from them.
    explicit Archive(std::span<const std::byte> bytes, std::uint32_t version = 1) : in_{bytes}, version_{version} {}

    template <class... Values>
    void operator()(Values&... values) {
        (visit(values), ...);
    }

    bool is_restoring() const { return out_ == nullptr; }
    /// Leave out of a hash whatever may differ between machines that agree.
    bool is_hashing() const { return purpose_ == Purpose::hash; }
    /// That of the part, when these bytes were saved.
    std::uint32_t version() const { return version_; }

    /// False once anything has been refused. Every value is then read as zero, and every list as empty.
    explicit operator bool() const { return flaw_.empty(); }
    /// In restoring, refuses the bytes unless `holds`. It returns whether all is still well. `flaw` must last.
    bool require(bool holds, std::string_view flaw, ErrorCode code = ErrorCode::damaged) {
        if (!holds && is_restoring() && flaw_.empty() && !is_trusted_) refuse(flaw, code);
        return flaw_.empty();
    }
    /// Saves something that cannot be restored, such as which level this is, and requires that it be the same.
    bool match(std::uint64_t mark, std::string_view flaw);

    /// The length of a list: `size`, or in restoring the saved one.
    std::size_t count(std::size_t size);
    /// Calls `visit(item)` for each, having given the list its saved length. Items that can be are made from its
    /// memory.
    template <class T, class Allocator>
    void list(std::vector<T, Allocator>& items, auto visit) {
        const std::size_t size = count(items.size());
        std::size_t i = 0;
        for (; i < size && flaw_.empty(); ++i) {
            if (i == items.size()) lengthen(items);
            visit(items[i]);
        }
        while (items.size() > i) items.pop_back();
    }
    /// As they are.
    void bytes(std::span<std::byte> bytes);

    std::string_view flaw() const { return flaw_; }
    ErrorCode code() const { return code_; }
    std::size_t bytes_left() const { return in_.size(); }

private:
    friend class Snapshot;

    template <class T, class Allocator>
    static void lengthen(std::vector<T, Allocator>& items) {
        if constexpr (!std::is_default_constructible_v<T> || requires { T::takes_memory; }) {
            items.emplace_back(items.get_allocator().resource());
        } else {
            items.emplace_back();
        }
    }

    template <class T>
    void visit(T& value) {
        if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            const std::uint64_t bits = word(static_cast<std::uint64_t>(value), sizeof(T));
            if (is_restoring()) value = static_cast<T>(bits);
        } else if constexpr (std::is_floating_point_v<T>) {
            number(value);
        } else if constexpr (requires { value.fields(*this); }) {
            value.fields(*this);
        } else {
            fields(*this, value);
        }
    }
    template <class T, std::size_t Size>
    void visit(std::array<T, Size>& items) {
        for (T& item : items) visit(item);
    }
    template <class T, class Allocator>
    void visit(std::vector<T, Allocator>& items) {
        list(items, [this](T& item) { visit(item); });
    }
    template <class T>
    void visit(std::optional<T>& item) {
        bool has_value = item.has_value();
        visit(has_value);
        if (has_value != item.has_value()) item = has_value ? std::optional<T>{T{}} : std::nullopt;
        if (item) visit(*item);
    }

    std::uint64_t word(std::uint64_t bits, std::size_t size);
    void number(double& value);
    void number(float& value);
    void refuse(std::string_view flaw, ErrorCode code);

    std::pmr::vector<std::byte>* out_ = nullptr;
    std::span<const std::byte> in_;
    Purpose purpose_ = Purpose::save;
    std::uint32_t version_ = 1;
    bool is_trusted_ = false;  ///< The bytes were saved a moment ago, so to refuse them would only lose the state.
    std::string_view flaw_;
    ErrorCode code_ = ErrorCode::damaged;
};

// clang-format off
template <class T> void fields(Archive& archive, Id<T>& x) { archive(x.index); }
template <class T> void fields(Archive& archive, Handle<T>& x) { archive(x.slot, x.generation); }
inline void fields(Archive& archive, Vec2& x) { archive(x.x, x.y); }
inline void fields(Archive& archive, Position& x) { archive(x.x, x.y, x.floor); }
inline void fields(Archive& archive, Rng& x) { archive(x.state); }
inline void fields(Archive& archive, Name& x) { archive(x.hash); }
inline void fields(Archive& archive, Entity& x) { archive(x.user); }
// clang-format on
void fields(Archive& archive, Value& x);

}  // namespace wend
