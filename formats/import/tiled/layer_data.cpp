#include "layer_data.hpp"

#include <charconv>

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

namespace wend::source {
namespace {

using Bytes = std::vector<std::uint8_t>;

class Decoder {
public:
    Decoder(const Node& layer, const Node& data, std::size_t count) : layer_{layer}, data_{data}, count_{count} {}

    std::vector<std::uint32_t> decode() const {
        const std::string encoding = layer_["encoding"].text();
        std::vector<std::uint32_t> gids;
        if (data_ && data_.value().as<JsonList>()) {
            for (const Node& gid : data_.items())
                gids.push_back(static_cast<std::uint32_t>(gid.integer(0, 0xFFFF'FFFF)));
        } else if (encoding == "base64") {
            gids = words_of(inflated(from_base64(data_.text())));
        } else if (encoding == "csv" || encoding.empty()) {
            gids = from_csv(data_.text());
        } else {
            fail(fmt::format("has the unknown encoding {}", quote(encoding)));
        }
        if (gids.size() != count_) fail(fmt::format("has {} tiles, but its size calls for {}", gids.size(), count_));
        return gids;
    }

private:
    [[noreturn]] void fail(std::string_view problem) const {
        (data_ ? data_ : layer_)
            .fail(fmt::format("layer {} {}; save the map again from Tiled", quote(layer_["name"].text()), problem));
    }

    std::vector<std::uint32_t> from_csv(std::string_view text) const {
        std::vector<std::uint32_t> gids;
        for (text = trim(text); !text.empty();) {
            const std::string_view field = text.substr(0, text.find(','));
            text.remove_prefix(std::min(field.size() + 1, text.size()));
            const std::string_view digits = trim(field);
            const auto [end, error] =
                std::from_chars(digits.data(), digits.data() + digits.size(), gids.emplace_back());
            if (error != std::errc{} || end != digits.data() + digits.size())
                fail("has " + quote(digits) + " for a tile");
        }
        return gids;
    }

    Bytes from_base64(std::string_view text) const {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        Bytes bytes;
        std::uint32_t bits = 0;
        std::uint32_t held = 0;
        for (const char letter : text) {
            if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\t') continue;
            const std::size_t digit = digits.find(letter);
            if (digit == std::string_view::npos) fail("has data that is not base64");
            bits = bits << 6U | static_cast<std::uint32_t>(digit);
            if (held += 6; held >= 8) bytes.push_back(static_cast<std::uint8_t>(bits >> (held -= 8)));
        }
        return bytes;
    }

    Bytes inflated(Bytes packed) const {
        const std::string compression = layer_["compression"].text();
        if (compression.empty()) return packed;
        Bytes bytes(4 * count_ + 1);
        bool is_whole = false;
        bool is_too_long = false;
        if (compression == "zstd") {
            const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
            is_whole = ZSTD_isError(size) == 0;
            is_too_long = is_whole ? size == bytes.size() : ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
            if (is_whole) bytes.resize(size);
        } else if (compression == "zlib" || compression == "gzip") {
            constexpr int either_header = MAX_WBITS + 32;
            z_stream stream{.next_in = packed.data(),
                            .avail_in = static_cast<uInt>(packed.size()),
                            .next_out = bytes.data(),
                            .avail_out = static_cast<uInt>(bytes.size())};
            if (inflateInit2_(&stream, either_header, ZLIB_VERSION, sizeof stream) != Z_OK) throw std::bad_alloc{};
            is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
            is_too_long = stream.avail_out == 0;
            bytes.resize(stream.total_out);
            inflateEnd(&stream);
        } else {
            fail(fmt::format("has the unknown compression {}", quote(compression)));
        }
        if (is_too_long) fail(fmt::format("has data that inflates past its {} tiles", count_));
        if (!is_whole) fail(fmt::format("has damaged {} data", compression));
        return bytes;
    }

    std::vector<std::uint32_t> words_of(const Bytes& bytes) const {
        if (bytes.size() % 4 != 0) fail("has data that ends within a tile");
        std::vector<std::uint32_t> words(bytes.size() / 4);
        for (std::size_t i = 0; i < bytes.size(); ++i) words[i / 4] |= std::uint32_t{bytes[i]} << (8 * (i % 4));
        return words;
    }

    Node layer_;
    Node data_;
    std::size_t count_;
};

}  // namespace

std::vector<std::uint32_t> decode_layer_data(const Node& layer, const Node& data, std::size_t count) {
    return Decoder{layer, data, count}.decode();
}

}  // namespace wend::source
