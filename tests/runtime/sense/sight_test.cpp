#include "stage.hpp"
#include "support/random_blockers.hpp"
#include "support/recorder.hpp"

namespace wend::test {
namespace {

bool is_covered(Vec2 point, const Recorder& drawn) {
    return std::ranges::any_of(drawn.polygons,
                               [&](const std::vector<Vec2>& polygon) { return is_inside(point, polygon); });
}

TEST(Views, EachShapeSeesWhatItShouldAndDrawsJustThat) {
    struct Case {
        std::string_view view;
        bool (*expected)(Vec2);  ///< With the eye at the origin, facing +x.
    };
    const std::array<Case, 6> cases{{
        {R"({"range": 6, "angle": 60})",
         [](Vec2 p) { return length(p) <= 6 && std::abs(std::atan2(p.y, p.x)) <= pi / 6; }},
        {R"({"range": 5, "angle": 270, "turn": 90})", [](Vec2 p) { return length(p) <= 5 && p.y > -std::abs(p.x); }},
        {R"({"shape": "circle", "range": 3, "offset": [-2, 1]})", [](Vec2 p) { return distance(p, {-2, 1}) <= 3; }},
        {R"({"shape": "box", "range": 4, "width": 3, "offset": [1, 0]})",
         [](Vec2 p) { return p.x >= 1 && p.x <= 5 && std::abs(p.y) <= 1.5; }},
        {R"({"shape": "trapezoid", "range": 6, "width": 2, "far_width": 8})",
         [](Vec2 p) { return p.x >= 0 && p.x <= 6 && std::abs(p.y) <= 1 + p.x / 2; }},
        {R"({"shape": "ray", "range": 20, "width": 0.2}, {"shape": "circle", "range": 1})",
         [](Vec2 p) { return length(p) <= 1 || (p.x >= 0 && std::abs(p.y) <= 0.1); }},
    }};
    for (const auto& [view, expected] : cases) {
        Stage stage{stealth_hall(R"("observers": [{"name": "default", "views": [)" + std::string{view} + "]}],")};
        const Vec2 facing{0.6, 0.8};
        const ActorHandle guard = stage.guard({10, 10}, facing);
        const ActorHandle thief = stage.thief({});
        const Recorder drawn = Recorder::of([&](Canvas& canvas) { stage.senses.draw_view(guard, canvas); });
        Random random{1};
        int seen = 0;
        int misdrawn = 0;
        for (int i = 0; i < 2000; ++i) {
            const Vec2 offset{random.between(-6.5, 6.5), random.between(-6.5, 6.5)};
            const Vec2 point = Vec2{10, 10} + rotated(offset, facing);
            stage.senses.move(thief, on_floor(point, FloorId{0}), facing);
            stage.run();
            ASSERT_EQ(stage.why(guard, thief) == "noticed", expected(offset)) << view;
            seen += expected(offset) ? 1 : 0;
            misdrawn += is_covered(point, drawn) != expected(offset) ? 1 : 0;
        }
        EXPECT_GT(seen, 30) << view;
        EXPECT_LE(misdrawn, seen / 50) << view;
    }
}

TEST(Views, ARayNeedOnlyTouchABody) {
    Stage stage{stealth_hall(R"("observers": [{"name": "default", "views": [{"shape": "ray"}]}],)")};
    const ActorHandle laser = stage.guard({2, 10});
    EXPECT_EQ(stage.why(laser, stage.senses.add({.position = {8, 10.4}, .team = 1, .radius = 0.4})), "not_yet");
    EXPECT_EQ(stage.why(laser, stage.senses.add({.position = {8, 10.5}, .team = 1, .radius = 0.4})), "outside_view");
}

const std::string lit_hall = stealth_hall(
    R"("observers": [{"name": "default"}, {"name": "owl", "night_vision": true}],)",
    R"("lights": [{"name": "lamp", "at": [18, 10], "range": 8, "brightness": 2}, {"at": [14, 10], "range": 2}],
       "switches": [{"at": [1, 1], "lights": ["lamp"]}],)");

TEST(Lights, FallOffAddUpAndCastShadows) {
    Stage stage{lit_hall};
    EXPECT_DOUBLE_EQ(light_at(stage.scene, {16, 10}), 1.5);
    EXPECT_DOUBLE_EQ(light_at(stage.scene, {13, 10}), 0.75 + 0.5);
    EXPECT_EQ(light_at(stage.scene, {21, 10}), 0);
    stage.scene.add_smoke({.at = {17, 10}, .radius = 0.5});
    EXPECT_DOUBLE_EQ(light_at(stage.scene, {16, 10}), 1.5);
    stage.scene.add_blocker({.at = {17, 10}, .radius = 0.5, .opaque = true});
    EXPECT_EQ(light_at(stage.scene, {16, 10}), 0);
    EXPECT_EQ(light_at(Stage{}.scene, {21, 10}), 1);
}

TEST(Lights, ABrokenOneStaysDarkWhateverItsSwitchDoes) {
    Stage stage{lit_hall};
    const ActorHandle guard = stage.guard({17, 5}, {0, 1});
    const ActorHandle owl = stage.guard({17, 5}, {0, 1}, "owl");
    const SourceHandle corpse = stage.put("corpse", {18, 12});
    EXPECT_EQ(stage.why(guard, corpse), "not_yet");
    stage.scene.set_broken(LightId{0}, true);
    for (int presses = 0; presses < 2; ++presses) {
        stage.scene.press(SwitchId{0});
        stage.run();
        EXPECT_EQ(stage.why(guard, corpse), "dark");
    }
    EXPECT_EQ(stage.mind_of(owl), "corpse");
    EXPECT_TRUE(Scene{stage.scene}.is_broken(LightId{0}));
    stage.scene.set_broken(LightId{0}, false);
    stage.run();
    EXPECT_EQ(stage.mind_of(guard), "corpse");
}

TEST(Views, TheVerdictNamesTheWallOrTheSmoke) {
    Stage stage;
    const ActorHandle guard = stage.guard({14, 10});
    const Verdict walled = stage.senses.why(guard, stage.put("box", {22, 10}));
    EXPECT_EQ(walled.reason, Reason::blocked);
    EXPECT_LT(distance(walled.hit.value_or(Hit{}).point, {20, 10}), 1e-6);

    const SmokeHandle cloud = stage.scene.add_smoke({.at = {17, 10}, .radius = 1, .user = 9});
    const SourceHandle behind = stage.put("box", {19, 10});
    stage.put("smoke", {17, 10});
    stage.run();
    EXPECT_EQ(stage.senses.why(guard, behind).hit.value_or(Hit{}).smoke, cloud);
    EXPECT_EQ(stage.mind_of(guard), "smoke");
    EXPECT_FALSE(cast_ray(stage.scene, {14, 10}, {19, 10}));
    stage.scene.move_smoke(cloud, {17, 12});
    stage.run();
    EXPECT_EQ(stage.mind_of(guard), "box");
}

TEST(Vista, HoldsJustWhatHasAClearLineToTheEye) {
    std::size_t seen = 0;
    for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
        RandomLevels make{seed};
        const source::Level source = make.obstacles();
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        RandomBlockers blockers{make, scene};
        blockers.add(seed % 4);
        const Vec2 cloud = make.point();
        scene.add_smoke({.at = on_floor(cloud, FloorId{0}), .radius = 1});
        PlainFloor floor{source, scene};
        floor.keep_only_opaque();

        Vista vista{scene};
        for (int look = 0; look < 4; ++look) {
            const Vec2 eye = make.point() + Vec2{0.013, 0.007};
            const double range = look % 2 == 0 ? infinity : 6;
            const std::span<const Vec2> polygon = vista.look(on_floor(eye, FloorId{0}), range);
            for (int i = 0; i < 60; ++i) {
                const Side line{
                    eye, {make.random().between(0, RandomLevels::size), make.random().between(0, RandomLevels::size)}};
                // Curves are cut into chords, so what is within `slack` of one may go either way.
                const auto is_clear = [&](double slack) {
                    const auto hides = [&](const RandomBlockers::Placed& any) {
                        return any.opaque && any.gap(line) <= (any.radius > 0 ? slack : 1e-9);
                    };
                    return floor.is_open(eye) && floor.gap(line) > 1e-9 &&
                           std::ranges::none_of(blockers.all(), hides) && gap_between(cloud, line) > 1 + slack &&
                           distance(line.from, line.to) < range - slack;
                };
                if (is_clear(0.01) != is_clear(-0.01)) continue;
                ASSERT_EQ(!polygon.empty() && is_inside(line.to, polygon), is_clear(0.01))
                    << "seed " << seed << ", look " << look;
                ASSERT_EQ(can_see(scene, on_floor(eye, FloorId{0}), on_floor(line.to, FloorId{0})) &&
                              distance(eye, line.to) < range,
                          is_clear(0.01));
                seen += is_clear(0.01) ? 1U : 0U;
            }
        }
    }
    EXPECT_GT(seen, 1000);
}

TEST(Vista, TheLitAndTheAudibleAreDrawn) {
    Stage stage{lit_hall};
    Vista vista{stage.scene};
    const Recorder lit = Recorder::of([&](Canvas& canvas) { draw_lit(stage.scene, FloorId{0}, vista, canvas); });
    const Recorder heard = Recorder::of(
        [&](Canvas& canvas) { stage.senses.draw_reach(stage.put("quiet_noise", {18, 14}), FloorId{0}, canvas); });
    EXPECT_TRUE(is_covered({11, 9.9}, lit) && !is_covered({9, 9.9}, lit) && !is_covered({21, 9.9}, lit));
    EXPECT_TRUE(is_covered({21, 14.1}, heard) && !is_covered({21, 12}, heard));
}

}  // namespace
}  // namespace wend::test
