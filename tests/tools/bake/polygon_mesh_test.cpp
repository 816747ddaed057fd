#include <gmock/gmock.h>

#include <wend/import/polygon_mesh.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

/// A square of four triangles about its centre. The one on the left is solid, and a fence parts the top from the right.
constexpr std::string_view square = R"(mesh
3
5 4  // vertices and faces
0 0
10 0
10 10
0 10
5 5
1 3  1 2 5  -4 0 -2
1 3  2 3 5  -1 0 3
1 3  3 4 5  2 0 -4
0 3  4 1 5  -3 0 -1
)";

Scene scene_of(std::string_view text) {
    source::Diagnostics diagnostics;
    return Scene{baked(source::parse_polygon_mesh(text, diagnostics).value())};
}

std::string refusal_of(std::string_view before, std::string_view after) {
    std::string text{square};
    text.replace(text.find(before), before.size(), after);
    source::Diagnostics diagnostics{"m"};
    return source::parse_polygon_mesh(text, diagnostics) ? "accepted" : to_string(diagnostics.all().front());
}

TEST(PolygonMesh, Format3HasSolidFacesAndThinWalls) {
    const Scene scene = scene_of(square);
    EXPECT_FALSE(is_in_open_space(scene, {1, 5}));
    EXPECT_TRUE(is_in_open_space(scene, {5, 1}));
    EXPECT_TRUE(can_see(scene, {9, 5}, {5, 9}));
    EXPECT_FALSE(Hearing{scene}.hear({9, 5}, {5, 1}));
}

TEST(PolygonMesh, Format2ListsOnlyOpenSpaceInEitherWindingAndAnyLayout) {
    const Scene scene = scene_of(
        "\xEF\xBB\xBFMESH 2\r\n9 3\r\n0 0 0\t4 0 0\t0 4 0\r\n10 0 0 14 0 0 10 4 0 0 10 0 4 10 0 0 14 0\r\n"
        "3 0 1 2 -1 -1 -1   3 5 4 3 -1 -1 -1   3 6 7 8 -1 -1 -1");
    for (const Position& inside : {Position{1, 1}, {11, 1}, {1, 11}}) EXPECT_TRUE(is_in_open_space(scene, inside));
    for (const Position& outside : {Position{3, 3}, {7, 0.5}, {5, 5}}) EXPECT_FALSE(is_in_open_space(scene, outside));
}

TEST(PolygonMesh, AWrongFileGetsItsLineAndCause) {
    EXPECT_THAT(refusal_of("3\n5 4", "1\n5 4"), HasSubstr(R"(m:2: error: the header has "1" as its format)"));
    EXPECT_THAT(refusal_of("5 4 ", "5000000000 4 "),
                HasSubstr("m:3: error: the header has \"5000000000\" as its count"));
    EXPECT_THAT(refusal_of("10 10", "10 nan"), HasSubstr(R"(m:6: error: vertex 3 has "nan" as its y)"));
    EXPECT_THAT(refusal_of("2 3 5", "2 3 6"),
                HasSubstr(R"(m:10: error: face 2 has "6" as a vertex; give a whole number from 1 to 5)"));
    EXPECT_THAT(refusal_of("-3 0 -1", "-3"), HasSubstr("m:12: error: the file ends in face 4"));
    EXPECT_THAT(refusal_of("-3 0 -1", "-3 0 -1 7"), HasSubstr("goes on past its 4 faces"));
    EXPECT_THAT(refusal_of("-1 0 3", "1 0 3"), HasSubstr("the border of the walkable faces stops at"));
}

}  // namespace
}  // namespace wend::test
