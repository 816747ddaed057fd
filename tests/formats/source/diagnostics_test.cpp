#include <gmock/gmock.h>

#include <wend/source/describe.hpp>
#include <wend/source/diagnostics.hpp>
#include <wend/source/limits.hpp>

#include "messages.hpp"

namespace wend::source {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

TEST(Diagnostics, ReadAsACompilersDo) {
    Diagnostics diagnostics{"keep.json"};
    diagnostics.warning(3, "odd");
    diagnostics.error(0, "wrong");
    EXPECT_THAT(messages(diagnostics), ElementsAre("keep.json:3: warning: odd", "keep.json: error: wrong"));
}

TEST(Diagnostics, NeedNoFile) {
    EXPECT_EQ(to_string({.line = 3, .message = "wrong"}), "line 3: error: wrong");
    EXPECT_EQ(to_string({.message = "wrong"}), "error: wrong");
}

TEST(Diagnostics, OnlyAnErrorIsAFailure) {
    Diagnostics diagnostics;
    diagnostics.warning(1, "odd");
    EXPECT_FALSE(diagnostics.failed());
    diagnostics.error(1, "wrong");
    EXPECT_TRUE(diagnostics.failed());
}

TEST(Diagnostics, ControlCharactersAreSpeltOut) {
    EXPECT_EQ(to_string({.file = "a\nb", .message = "\x1B[2J 门"}), "a\\nb: error: \\x1B[2J 门");
}

TEST(Diagnostics, AFloodIsCutShortAndSaysSo) {
    Diagnostics diagnostics;
    for (int line = 1; line <= 1000; ++line) diagnostics.error(line, "wrong");
    EXPECT_TRUE(diagnostics.full());
    ASSERT_EQ(diagnostics.all().size(), limits::diagnostics + 1);
    EXPECT_EQ(messages(diagnostics).back(), "error: there are more than 100 errors; mend these to see the rest");
}

TEST(Diagnostics, AFloodOfWarningsHidesNoError) {
    Diagnostics diagnostics;
    for (int line = 1; line <= 1000; ++line) diagnostics.warning(line, "odd");
    diagnostics.error(7, "wrong");
    EXPECT_EQ(messages(diagnostics).back(), "line 7: error: wrong");
}

TEST(Describe, ALongNameIsCutBetweenCharacters) {
    std::string name = "x";
    for (int i = 0; i < 100; ++i) name += "门";
    EXPECT_LT(quote(name).size(), 70U);
    EXPECT_THAT(quote(name), EndsWith("门...\""));
}

}  // namespace
}  // namespace wend::source
