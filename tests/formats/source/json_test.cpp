#include <clocale>

#include <gmock/gmock.h>

#include <wend/source/json.hpp>

#include "messages.hpp"

namespace wend::source {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// The document as strict JSON, or else the first message.
std::string reread(std::string_view text) {
    Diagnostics diagnostics;
    const std::optional<JsonValue> document = parse_json(text, diagnostics);
    return document ? to_json(*document) : messages(diagnostics).at(0);
}

auto error_at(int line, const std::string& words) {
    return AllOf(StartsWith("line " + std::to_string(line) + ": error"), HasSubstr(words));
}

TEST(Json, KeepsEveryKindOfValueInTheOrderWritten) {
    const std::string text = R"({"z":[1,-2,0.1,1e+300,true,false,null],"a":{"\"门\n":"\\"},"e":[],"o":{}})";
    EXPECT_EQ(reread(text), text);
}

TEST(Json, EveryValueKnowsTheLineItStartsOn) {
    Diagnostics diagnostics;
    const auto document = parse_json("\n[1\n,2.5\r\n/* a\nb */,true // c\r,\"s\",\n\n{\"k\"\n:\nnull\n}]", diagnostics);
    ASSERT_TRUE(document);
    std::vector<int> lines{document->line};
    for (const JsonValue& item : *document->as<JsonList>()) lines.push_back(item.line);
    const JsonMember& member = document->as<JsonList>()->back().as<JsonObject>()->front();
    lines.insert(lines.end(), {member.line, member.value.line});
    EXPECT_THAT(lines, ElementsAre(2, 2, 3, 5, 6, 8, 8, 10));
}

TEST(Json, AcceptsCommentsAndTrailingCommas) {
    EXPECT_EQ(reread("// it's \"odd\n{\"a\": [1, 2, /* , */ ], /**/ \"b\": {\"c\": 3, // d\n},} // end"),
              R"({"a":[1,2],"b":{"c":3}})");
}

TEST(Json, LeavesWhatOnlyLooksLikeThemInText) {
    const std::string text = R"(["a//b","/*","\",]","\\",",}"])";
    EXPECT_EQ(reread(text), text);
}

TEST(Json, ACommaMustFollowAValue) {
    for (const char* text : {"[,]", "{,}", "[1,,]", R"({"a":,})", "[1],"}) {
        EXPECT_THAT(reread(text), error_at(1, "not valid JSON")) << text;
    }
}

TEST(Json, ARepeatedKeyIsAnErrorThatGivesBothLines) {
    Diagnostics diagnostics;
    EXPECT_TRUE(parse_json("{\"a\": 1,\n\"b\": {\"a\": 2},\n\"a\": 3}", diagnostics));
    EXPECT_THAT(messages(diagnostics), ElementsAre(error_at(3, R"("a" is already given in this object, on line 1)")));
}

TEST(Json, ASyntaxErrorGetsItsLineAndARemedy) {
    EXPECT_THAT(reread(" // nothing"), error_at(1, "the file is empty"));
    EXPECT_THAT(reread("{\"a\": 1\n \"b\": 2}"), error_at(2, R"(at `"b"`; put a comma before it)"));
    EXPECT_THAT(reread("{\"a\":\n[1,\n2}"), error_at(3, "close the list of line 2 with ]"));
    EXPECT_THAT(reread("[\n{\"a\": 1,\n\"b\": 2\n"), error_at(3, "ends too soon; close the object of line 2 with }"));
    EXPECT_THAT(reread("{\n“a”: 1}"), error_at(2, "at `“`; a key belongs here, in straight double quotes"));
    EXPECT_THAT(reread("{\"a\" 1}"), error_at(1, "put a colon"));
    EXPECT_THAT(reread("[\"a,\n1]"), error_at(1, "close the text"));
    EXPECT_THAT(reread(R"(["c:\maps"])"), error_at(1, "for a backslash"));
    EXPECT_THAT(reread("[True]"), error_at(1, "write true, false"));
    EXPECT_THAT(reread("[1.]"), error_at(1, "write numbers like"));
    EXPECT_THAT(reread("[1e999]"), error_at(1, "too large"));
    EXPECT_THAT(reread("<map/>"), error_at(1, "should start with {"));
    EXPECT_THAT(reread("{}\n}"), error_at(2, "already ended"));
    EXPECT_THAT(reread("{}\n/*/ \n"), error_at(2, "never ends"));
}

TEST(Json, EveryTruncationIsAnError) {
    const std::string_view text = R"({"a": [1.5e3, "é\u00e9\\", true, /* b */ {"c": null}], // d)"
                                  "\n}";
    for (std::size_t size = 0; size < text.size(); ++size) {
        EXPECT_THAT(reread(text.substr(0, size)), HasSubstr("error: ")) << size;
    }
}

TEST(Json, DeepNestingIsRefused) {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_EQ(reread(nested(200)), nested(200));
    EXPECT_THAT(reread(nested(1'000'000)), error_at(1, "more than 200 deep"));
}

TEST(Json, NumbersIgnoreTheLocale) {
    if (!std::setlocale(LC_NUMERIC, "de_DE.UTF-8")) GTEST_SKIP() << "needs the locale de_DE.UTF-8";
    EXPECT_EQ(reread("[1234.5,0.25]"), "[1234.5,0.25]");
    EXPECT_TRUE(std::setlocale(LC_NUMERIC, "C"));
}

}  // namespace
}  // namespace wend::source
