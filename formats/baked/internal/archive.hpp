#pragma once

#include <exception>
#include <istream>
#include <new>
#include <ostream>
#include <streambuf>
#include <string>
#include <type_traits>
#include <vector>

#include <cereal/archives/portable_binary.hpp>

#include <wend/baked/internal/store.hpp>
#include <wend/base/ids.hpp>
#include <wend/base/result.hpp>

/// Reads, writes and measures any baked type from its one `fields` function. Only formats/ includes this, and the
/// exceptions that it throws end in `guarded`.
namespace wend::baked {

/// For a type made only of one kind of number, with no padding: that number. Arrays of it are copied in bulk.
template <class T>
struct WordOf : std::type_identity<std::conditional_t<std::is_arithmetic_v<T>, T, void>> {};
template <class T>
struct WordOf<Id<T>> : std::type_identity<std::uint32_t> {};

template <class T>
concept Words = !std::is_void_v<typename WordOf<T>::type>;

/// Thrown on finding that a file contradicts itself.
class Flaw : public std::exception {
public:
    explicit Flaw(const char* what) : what_{what} {}
    const char* what() const noexcept override { return what_; }

private:
    const char* what_;
};

/// Breaks a value down into the numbers and arrays that `Archive` handles.
template <class Archive>
class Walker {
public:
    template <class... Values>
    void operator()(Values&... values) {
        (visit(values), ...);
    }

private:
    Archive& self() { return static_cast<Archive&>(*this); }

    template <class T>
    void visit(T& value) {
        if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
            static_assert(sizeof(T) == 1);
            auto byte = static_cast<std::uint8_t>(value);
            self().number(byte);
            value = static_cast<T>(byte);
        } else if constexpr (std::is_arithmetic_v<T>) {
            self().number(value);
        } else {
            fields(self(), value);
        }
    }
    template <class T>
    void visit(Id<T>& id) {
        visit(id.index);
    }
    template <class T, std::size_t Size>
    void visit(std::array<T, Size>& items) {
        for (T& item : items) visit(item);
    }
    template <class T>
    void visit(std::span<const T>& items) {
        self().array(items);
    }
    template <class T>
    void visit(Table<T>& items) {
        self().template array<T>(items);
    }
    void visit(std::string_view& text) {
        std::span<const char> letters{text};
        visit(letters);
        text = {letters.data(), letters.size()};
    }
};

class Measurer : public Walker<Measurer> {
public:
    template <class T>
    static std::size_t size_of(T value) {
        Measurer measurer;
        measurer(value);
        return measurer.size_;
    }

    template <class T>
    void number(T /*value*/) {
        size_ += sizeof(T);
    }
    template <class T>
    void array(std::span<const T> items) {
        size_ += sizeof(std::uint32_t);
        if constexpr (Words<T>) {
            size_ += items.size_bytes();
        } else {
            for (T item : items) (*this)(item);
        }
    }

private:
    std::size_t size_ = 0;
};

/// Appends to a vector, little-endian on every machine.
template <class Bytes>
class Writer : public Walker<Writer<Bytes>> {
public:
    explicit Writer(Bytes& bytes) : sink_{bytes} {}

    template <class T>
    void number(T value) {
        archive_(value);
    }
    template <class T>
    void array(std::span<const T> items) {
        number(static_cast<std::uint32_t>(items.size()));
        if constexpr (Words<T>) {
            archive_.template saveBinary<sizeof(typename WordOf<T>::type)>(items.data(),
                                                                           std::ssize(std::as_bytes(items)));
        } else {
            for (T item : items) (*this)(item);
        }
    }

private:
    class Sink : public std::streambuf {
    public:
        explicit Sink(Bytes& bytes) : bytes_{bytes} {}

    private:
        std::streamsize xsputn(const char* data, std::streamsize size) override {
            const auto added = std::as_bytes(std::span{data, static_cast<std::size_t>(size)});
            bytes_.insert(bytes_.end(), added.begin(), added.end());
            return size;
        }
        Bytes& bytes_;
    };

    using Archive = cereal::PortableBinaryOutputArchive;
    Sink sink_;
    std::ostream stream_{&sink_};
    Archive archive_{stream_, Archive::Options::LittleEndian()};
};

/// Reads from bytes into a store, and never allocates for more than the bytes left could hold.
class Reader : public Walker<Reader> {
public:
    Reader(std::span<const std::byte> bytes, Store& store) : source_{bytes}, store_{store} {}

    std::size_t left() const { return source_.left(); }

    template <class T>
    void number(T& value) {
        archive_(value);
    }
    template <class T>
    void array(std::span<const T>& items) {
        std::uint32_t count = 0;
        number(count);
        if (count > left() / least_size<T>()) throw Flaw{"a list is longer than its section"};
        const std::span<T> made = store_.make<T>(count);
        if constexpr (Words<T>) {
            archive_.loadBinary<sizeof(typename WordOf<T>::type)>(made.data(), std::ssize(std::as_bytes(made)));
        } else {
            for (T& item : made) (*this)(item);
        }
        items = made;
    }

private:
    template <class T>
    static std::size_t least_size() {
        if constexpr (Words<T>) {
            return sizeof(T);
        } else {
            return Measurer::size_of(T{});
        }
    }

    class Source : public std::streambuf {
    public:
        explicit Source(std::span<const std::byte> bytes) : bytes_{bytes} {}
        std::size_t left() const { return bytes_.size(); }

    private:
        std::streamsize xsgetn(char* data, std::streamsize size) override {
            const auto count = static_cast<std::size_t>(size);
            if (count > left()) throw Flaw{"it is cut short"};
            std::ranges::copy(bytes_.first(count), reinterpret_cast<std::byte*>(data));
            bytes_ = bytes_.subspan(count);
            return size;
        }
        std::span<const std::byte> bytes_;
    };

    Source source_;
    Store& store_;
    std::istream stream_{&source_};
    cereal::PortableBinaryInputArchive archive_{stream_};
};

/// Calls `read`, which returns a `Result`, and turns whatever it throws into an error.
template <class Read>
auto guarded(Read read) noexcept -> decltype(read()) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return Error{ErrorCode::out_of_memory, "out of memory"};
    } catch (const std::exception& flaw) {
        return Error{ErrorCode::damaged, std::string{"the file is damaged ("} + flaw.what() + "); bake it again"};
    }
}

}  // namespace wend::baked
