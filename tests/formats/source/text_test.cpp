#include <gmock/gmock.h>

#include <wend/source/text.hpp>

#include "messages.hpp"

namespace wend::source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_view_literals;

std::optional<std::string> decode(std::string_view bytes) {
    Diagnostics diagnostics;
    std::optional<std::string> text = decode_text(bytes, diagnostics);
    EXPECT_NE(text.has_value(), diagnostics.failed());
    return text;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

TEST(Text, Utf8IsKeptButForItsMark) {
    EXPECT_EQ(decode(""), "");
    EXPECT_EQ(decode("aé门🚪"), "aé门🚪");
    EXPECT_EQ(decode("\uFEFFaé门🚪"), "aé门🚪");
}

TEST(Text, EveryLineEndBecomesOneLineFeed) {
    EXPECT_EQ(decode("a\r\nb\rc\n\r\r\nd"), "a\nb\nc\n\n\nd");
}

TEST(Text, Utf16IsReadInEitherOrderWithOrWithoutAMark) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode(utf16(u"\uFEFF门é\r\n🚪", big_endian)), "门é\n🚪");
        EXPECT_EQ(decode(utf16(u"{门é\r\n🚪", big_endian)), "{门é\n🚪");
    }
}

TEST(Text, ALegacyEncodingIsRefusedAtItsLine) {
    Diagnostics diagnostics;
    EXPECT_FALSE(decode_text("one\r\ntwo\r\ncaf\xE9 noir", diagnostics));
    EXPECT_THAT(messages(diagnostics), ElementsAre(HasSubstr("line 3: error: this line has bytes that are not text")));
}

TEST(Text, MalformedCharactersAreRefused) {
    for (const std::string_view bytes : {"ab\0c"sv, "\x80"sv, "\xC0\xAF"sv, "\xE9\x97"sv, "\xED\xA0\x80"sv,
                                         "\xF4\x90\x80\x80"sv, "a\0b"sv, "a\0\0\xD8"sv, "a\0\0\xDC"sv}) {
        EXPECT_EQ(decode(bytes), std::nullopt) << testing::PrintToString(bytes);
    }
}

}  // namespace
}  // namespace wend::source
