#include "scratch.hpp"
#include "support/random.hpp"

namespace wend::editor {
namespace {

constexpr std::string_view untidy = R"(/* before */ // and more
{ // head
	"a" : 1.50 , // about a

  // about b
  "b": [ 1e3,-0,
         "\u95e8 \" // no comment" /* gap */ , ],
  "c":{},"d":[/* empty */],
  "e": {"x": null, "y": true} // last
  // tail
} // after)";

std::string edited(std::string_view text, const std::function<Json(const Json&)>& edit) {
    JsonFile file = *read_json(text);
    file.root = edit(file.root);
    return to_text(file);
}

TEST(EditorJson, WhatIsNotEditedIsWrittenBackByteForByte) {
    std::vector<std::string> texts{std::string{untidy}, "\xEF\xBB\xBF{\r\n  \"a\": [1,\r\n 2] // 门\r\n}\r\n", "3",
                                   "[]"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator{WEND_ROOT "/levels"}) {
        if (entry.is_regular_file()) texts.push_back(*read_whole(entry.path().string()));
    }
    EXPECT_GT(texts.size(), 20U);
    for (const std::string& text : texts) EXPECT_EQ(to_text(*read_json(text)), text);
}

TEST(EditorJson, AChangedValueTouchesNothingElse) {
    std::string expected{untidy};
    expected.replace(expected.find("1e3"), 3, "0.25");
    EXPECT_EQ(edited(untidy, [](const Json& root) { return root.with(Address{} / "b" / 0, 0.25); }), expected);
    EXPECT_EQ(edited(untidy, [](const Json& root) { return root.with("a", 1.5); }), untidy) << "it keeps its spelling";
}

TEST(EditorJson, CommentsGoWithTheirItems) {
    constexpr std::string_view text = "[\n  // one\n  1, // uno\n  2, // dos\n  3 // tres\n]";
    EXPECT_EQ(edited(text, [](const Json& root) { return root.with(Address{} / 1, {}); }),
              "[\n  // one\n  1, // uno\n  3 // tres\n]");
    EXPECT_EQ(edited(text, [](const Json& root) { return root.reordered(0, 2); }),
              "[\n  2, // dos\n  3, // tres\n  // one\n  1 // uno\n]");
    EXPECT_EQ(edited(text, [](const Json& root) { return root.appended(4.); }),
              "[\n  // one\n  1, // uno\n  2, // dos\n  3, // tres\n  4\n]");
}

TEST(EditorJson, ThingsGetALineEach) {
    EXPECT_EQ(edited("{\n  \"doors\": [{\"name\": \"a\"}]\n}",
                     [](const Json& root) {
                         return root.with("doors", root["doors"].appended(Json::object({{"name", "b"}})));
                     }),
              "{\n  \"doors\": [\n    {\"name\": \"a\"},\n    {\"name\": \"b\"}\n  ]\n}");
}

TEST(EditorJson, ABadFileIsRefusedWithItsLine) {
    EXPECT_THAT(read_json("{\n\"a\": 1,\n\"a\": 2}", "x.json").error().message,
                testing::StartsWith("x.json:3: error:"));
    EXPECT_THAT(read_json(std::string(100'000, '[')).error().message, testing::HasSubstr("nest more than"));
}

TEST(EditorJson, AnyEditsGiveTextThatReadsBackAsTheSameValue) {
    for (std::uint64_t seed = 0; seed < test::seeds(300); ++seed) {
        std::mt19937_64 random{seed};
        JsonFile file = *read_json(untidy);
        const auto somewhere = [&] {
            Address address;
            for (const Json* at = &file.root; at->size() > 0 && random() % 4 != 0;) {
                const std::size_t i = random() % at->size();
                address = at->is_list() ? address / i : address / at->items()[i].key;
                at = &at->items()[i].value;
            }
            return address;
        };
        for (int step = 0; step < 12; ++step) {
            const Address where = somewhere();
            const Json there = file.root.at(where);
            const Json other = file.root.at(somewhere());
            const std::string key = "k" + std::to_string(step);
            const std::size_t place = random() % (there.size() + 1);
            const std::array changes{where.steps.empty() ? there : Json{}, other, there.reordered(place, 0),
                                     there.is_list() ? there.inserted(place, other) : there.inserted(place, other, key),
                                     there.size() > 0 ? there.renamed(there.items()[0].key, key) : there};
            file.root = file.root.with(where, changes[random() % changes.size()]);
            const Result<JsonFile> again = read_json(to_text(file));
            ASSERT_TRUE(again) << seed << ": " << again.error().message << '\n' << to_text(file);
            ASSERT_EQ(again->root, file.root) << seed;
        }
    }
}

}  // namespace
}  // namespace wend::editor
