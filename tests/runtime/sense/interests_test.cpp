#include "stage.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Interests, EveryLevelHasTheUsualTable) {
    const Stage stage;
    std::map<std::string_view, double> priorities;
    for (const InterestKind& kind : stage.scene.level().catalog().interests) priorities[kind.name] = kind.priority;
    const std::map<std::string_view, double> expected{
        {"broken", 1},     {"missing", 2}, {"suspect", 4},    {"smoke", 4},  {"corpse", 4}, {"quiet_noise", 4},
        {"loud_noise", 4}, {"box", 5},     {"spike_mine", 5}, {"flare", 10}, {"terror", 20}};
    EXPECT_EQ(priorities, expected);
}

TEST(Interests, ANewKindAndItsSourceNeedNoCode) {
    Stage stage{
        stealth_hall(R"("interests": [{"name": "gold", "priority": 7, "range": 3}, {"name": "corpse", "range": 2}],)",
                     R"("markers": [{"name": "coin", "at": [8, 5], "interest": "gold"}],)")};
    const ActorHandle near = stage.guard({5.5, 5});
    const ActorHandle far = stage.guard({4.5, 5});
    stage.run();
    EXPECT_EQ(stage.mind_of(near), "gold");
    EXPECT_EQ(stage.senses.interest(near)->priority, 7);
    EXPECT_EQ(stage.why(far, stage.senses.source_of(*stage.scene.level().marker("coin"))), "out_of_range");
    EXPECT_EQ(stage.scene.level()[stage.kind("corpse")].priority, 4);
}

TEST(Interests, ANoiseIsNotHeardThroughAWallButIsThroughADoor) {
    const auto heard = [](const std::string& json, std::optional<bool> is_open) {
        Stage stage{json};
        if (is_open) stage.scene.set_open(DoorId{0}, *is_open);
        const ActorHandle guard = stage.guard({21, 1});
        const SourceHandle noise =
            stage.senses.add_source({.kind = stage.kind("loud_noise"), .at = {19, 1}, .range = 10});
        stage.run();
        const Interest* const interest = stage.senses.interest(guard);
        return std::pair{interest ? std::optional{*interest} : std::nullopt, stage.senses.why(guard, noise)};
    };
    std::string soundproof = stealth_hall();
    soundproof.erase(soundproof.find(R"(, "sound_loss": 6)"), 17);
    const auto [none, verdict] = heard(soundproof, std::nullopt);
    EXPECT_FALSE(none);
    EXPECT_EQ(verdict.reason, Reason::blocked);
    EXPECT_NEAR(verdict.distance, 2 * std::hypot(1, 15), 1e-6);
    EXPECT_EQ(verdict.hit.value_or(Hit{}).door, DoorId{0});

    EXPECT_NEAR(heard(stealth_hall(), true).first.value_or(Interest{}).distance, 2, 1e-6);
    const Interest muffled = heard(stealth_hall(), false).first.value_or(Interest{});
    EXPECT_NEAR(muffled.distance, 8, 1e-6);
    EXPECT_NEAR(muffled.loudness, 0.2, 1e-6);
}

TEST(Interests, ASoundSeemsToComeFromTheCornerUnlessItGoesThroughWalls) {
    Stage stage{
        stealth_hall(R"("interests": [{"name": "thud", "sense": "sound", "range": 3, "through_walls": true}],)")};
    const ActorHandle guard = stage.guard({21, 12});
    stage.put("loud_noise", {19, 12});
    stage.run();
    EXPECT_LT(distance(stage.senses.interest(guard)->seems_from.point(), {20, 16}), 1e-6);
    EXPECT_EQ(stage.senses.interest(guard)->at, (Position{19, 12}));
    stage.put("thud", {19, 12});
    stage.run();
    EXPECT_EQ(stage.senses.interest(guard)->seems_from, (Position{19, 12}));
    EXPECT_EQ(stage.senses.interest(guard)->distance, 2);
}

TEST(Interests, ASoundIsHeardUpALinkAndFurtherByKeenEars) {
    Stage stage{R"({"observers": [{"name": "default"}, {"name": "dog", "hearing": 2}, {"name": "camera", "hearing": 0}],
        "floors": [{"name": "a", "outline": [[0, 0], [30, 0], [30, 9], [0, 9]]}, {"name": "b", "outline": [[0, 0], [30, 0], [30, 9], [0, 9]]}],
        "links": [{"from": [3, 5, "a"], "to": [25, 5, "b"], "sound_loss": 1}]})"};
    const FloorId upstairs{1};
    const std::array listeners{stage.guard({27, 5, upstairs}), stage.guard({19, 5, upstairs}),
                               stage.guard({19, 5, upstairs}, {1, 0}, "dog"),
                               stage.guard({25, 5, upstairs}, {1, 0}, "camera")};
    stage.put("quiet_noise", {1, 5});
    stage.run();
    std::vector<double> distances;
    distances.reserve(listeners.size());
    for (const ActorHandle listener : listeners)
        distances.push_back(stage.senses.interest(listener) ? std::round(stage.senses.interest(listener)->distance)
                                                            : -1);
    EXPECT_THAT(distances, ElementsAre(5, -1, 9, -1));
}

TEST(Interests, ABurstOfSoundsIsSpreadOverUpdatesAndNoneIsLost) {
    Stage stage{stealth_hall(), {.sounds_per_update = 2}};
    std::vector<ActorHandle> guards;
    SourceHandle last;
    for (int i = 0; i < 5; ++i) {
        guards.push_back(stage.guard({2. + 8 * i, 18}));
        last = stage.put("quiet_noise", {2. + 8 * i, 19});
    }
    for (const int heard : {2, 4, 5, 5}) {
        EXPECT_EQ(stage.why(guards.back(), last), stage.mind_of(guards.back()).empty() ? "not_yet" : "noticed");
        stage.run();
        EXPECT_EQ(std::ranges::count(stage.events, SenseEventKind::noticed, &SenseEvent::kind), heard);
    }
    EXPECT_FALSE(stage.senses.contains(last));
}

TEST(Interests, ASoundThatLastsIsHeardByOneWhoComesLater) {
    Stage stage;
    const ActorHandle guard = stage.guard({2, 5});
    const SourceHandle alarm =
        stage.senses.add_source({.kind = stage.kind("quiet_noise"), .at = {15, 5}, .lifetime = 3});
    stage.run(1);
    stage.senses.move(guard, {12, 5}, {1, 0});
    stage.run(3);
    EXPECT_THAT(stage.story_of(guard), ElementsAre("noticed quiet_noise"));
    EXPECT_FALSE(stage.senses.contains(alarm));
}

TEST(Interests, AGuardTurnsFromALampToACorpseToFootstepsAndNeverBack) {
    Stage stage;
    const ActorHandle guard = stage.guard({8, 10});
    const SourceHandle lamp = stage.put("broken", {12, 9});
    stage.run(1);
    const SourceHandle corpse = stage.put("corpse", {12, 12});
    stage.run(1);
    stage.put("quiet_noise", {5, 10}, stage.thief({5, 10}));
    stage.run(40);
    EXPECT_THAT(stage.story_of(guard), ElementsAre("noticed broken", "displaced broken", "noticed corpse",
                                                   "displaced corpse", "noticed quiet_noise", "expired quiet_noise"));
    EXPECT_EQ(stage.why(guard, lamp), "already_noticed");
    EXPECT_EQ(stage.why(guard, corpse), "already_noticed");
}

TEST(Interests, ALowerOneIsDroppedButMayBeNoticedLater) {
    Stage stage;
    const ActorHandle guard = stage.guard({8, 10});
    const SourceHandle box = stage.put("box", {12, 11});
    stage.put("flare", {12, 9});
    stage.run(1);
    EXPECT_EQ(stage.why(guard, box), "lower_priority");
    stage.senses.drop_interest(guard);
    stage.run();
    EXPECT_THAT(stage.story_of(guard), ElementsAre("noticed flare", "dropped flare", "noticed box"));
}

TEST(Interests, OneThatKeepsAFewReturnsToThem) {
    Stage stage{stealth_hall(R"("observers": [{"name": "default", "keeps": 2}],)")};
    const ActorHandle guard = stage.guard({8, 10});
    for (const std::string_view name : {"broken", "corpse", "box", "flare"}) {
        stage.put(name, {12, 10});
        stage.run();
    }
    EXPECT_EQ(stage.senses.displaced(guard).size(), 2);
    for (const std::string_view name : {"box", "corpse", ""}) {
        stage.senses.mark_investigated(guard);
        stage.run();
        EXPECT_EQ(stage.mind_of(guard), name);
    }
}

TEST(Interests, TheSuspectCanBeRediscoveredAndTwoDoNotTakeTurns) {
    Stage stage;
    const ActorHandle guard = stage.guard({8, 10});
    stage.put("suspect", {12, 9});
    const SourceHandle second = stage.put("suspect", {11, 11});
    stage.run(2);
    EXPECT_EQ(stage.story_of(guard).size(), 1);
    stage.senses.move_source(second, {13, 11});
    stage.run();
    EXPECT_EQ(stage.senses.interest(guard)->at, (Position{13, 11}));

    stage.senses.move(guard, {8, 10}, {-1, 0});
    stage.put("corpse", {5, 10});
    stage.run();
    stage.senses.move(guard, {8, 10}, {1, 0});
    stage.run();
    EXPECT_EQ(stage.mind_of(guard), "suspect");
}

TEST(Interests, WhatIsInvestigatedIsGoneForEveryoneThoughItsEntityStays) {
    Stage stage;
    const std::array guards{stage.guard({8, 9}), stage.guard({8, 11}), stage.guard({8, 10}, {-1, 0})};
    const ActorHandle body = stage.senses.add({.position = {12, 10}});
    const SourceHandle corpse = stage.senses.add_source({.kind = stage.kind("corpse"), .rides = body});
    stage.run();
    EXPECT_TRUE(stage.senses.mark_investigated(corpse));
    stage.senses.move(guards[2], {8, 10}, {1, 0});
    stage.run();
    EXPECT_THAT(stage.story_of(guards[1]), ElementsAre("noticed corpse", "investigated corpse"));
    EXPECT_THAT(stage.story_of(guards[2]), IsEmpty());
    EXPECT_TRUE(stage.senses.contains(body) && !stage.senses.contains(corpse));
}

TEST(Interests, FootstepsRefreshOneInterest) {
    Stage stage;
    const ActorHandle guard = stage.guard({10, 10}, {0, -1});
    const ActorHandle late = stage.guard({18, 10}, {0, -1});
    const ActorHandle thief = stage.thief({7, 12});
    for (const double x : {7, 9, 11, 13}) {
        stage.put("quiet_noise", {x, 12}, thief);
        stage.run(8);
    }
    EXPECT_THAT(stage.story_of(guard), ElementsAre("noticed quiet_noise"));
    EXPECT_EQ(stage.senses.interest(guard)->at, (Position{13, 12}));
    EXPECT_NEAR(stage.senses.interest(guard)->seconds_left, 12, 0.2);
    EXPECT_EQ(stage.role_of(late), "leader");
    EXPECT_EQ(std::ranges::count(stage.events, SenseEventKind::refreshed, &SenseEvent::kind), 3);

    stage.put("quiet_noise", {6, 12}, thief);
    stage.run();
    stage.put("quiet_noise", {6, 12}, stage.thief({6, 12}));
    stage.put("quiet_noise", {10, 10}, guard);
    stage.run();
    EXPECT_EQ(std::ranges::count(stage.story_of(guard), "noticed quiet_noise"), 3);
}

TEST(Interests, TwoMinesFromOneHandAreTwoThings) {
    Stage stage;
    const ActorHandle guard = stage.guard({8, 10});
    const ActorHandle thief = stage.thief({30, 10});
    const SourceHandle first = stage.put("spike_mine", {12, 10}, thief);
    stage.put("spike_mine", {11, 11}, thief);
    stage.run();
    stage.senses.mark_investigated(guard);
    EXPECT_TRUE(stage.senses.contains(first));
}

TEST(Interests, ADogSmellsInTheDarkWhatAGuardCannot) {
    Stage stage{stealth_hall(R"("interests": [{"name": "scent", "range": 3, "needs": ["dog"], "needs_light": false}],
        "observers": [{"name": "default"}, {"name": "dog", "tags": ["dog"], "views": [{"shape": "circle", "range": 9}]}],)",
                             R"("ambient": 0,)")};
    const ActorHandle guard = stage.guard({8, 10});
    const ActorHandle dog = stage.guard({8, 10}, {-1, 0}, "dog");
    const ActorHandle thief = stage.thief({14, 10});
    const SourceHandle scent = stage.senses.add_source({.kind = stage.kind("scent"), .rides = thief});
    stage.run();
    EXPECT_EQ(stage.why(dog, scent), "out_of_range");
    stage.senses.move(thief, {10, 10}, {1, 0});
    stage.run();
    EXPECT_EQ(stage.mind_of(dog), "scent");
    EXPECT_EQ(stage.why(guard, scent), "lacks_tags");
    stage.senses.remove(thief);
    EXPECT_FALSE(stage.senses.contains(scent));
}

TEST(Interests, OneCanBePutStraightIntoAMindAndPassedOn) {
    Stage stage;
    const ActorHandle guard = stage.guard({8, 10});
    const ActorHandle other = stage.guard({30, 10});
    EXPECT_TRUE(stage.senses.suggest(guard, {.kind = stage.kind("missing"), .at = {32, 3}}));
    EXPECT_TRUE(stage.senses.tell(guard, other));
    stage.run();
    EXPECT_EQ(stage.role_of(guard), "leader");
    EXPECT_EQ(stage.role_of(other), "investigator");
    EXPECT_TRUE(stage.senses.suggest(guard, {.kind = stage.kind("terror"), .at = {8, 10}}));
    EXPECT_FALSE(stage.senses.suggest(guard, {.kind = stage.kind("flare"), .at = {8, 10}}));
    stage.run();
    EXPECT_EQ(stage.role_of(guard), "none");
}

TEST(Interests, OfEqualsThatComeTogetherTheNearestIsTakenAndTheOtherWaits) {
    Stage stage;
    const ActorHandle guard = stage.guard({5, 10});
    stage.put("corpse", {7, 10});
    const SourceHandle far = stage.put("corpse", {15, 10});
    stage.put("loud_noise", {1, 1});
    stage.run(1);
    EXPECT_EQ(stage.senses.interest(guard)->at.x, 7);
    EXPECT_EQ(stage.why(guard, far), "lower_priority");
    stage.senses.mark_investigated(guard);
    stage.run();
    EXPECT_EQ(stage.senses.interest(guard)->at.x, 15);
    EXPECT_THAT(stage.story_of(guard), testing::ElementsAre("noticed corpse", "investigated corpse", "noticed corpse"));
}

TEST(Interests, OneThatIsKeptOutlastsWhatDisplacedIt) {
    Stage stage{stealth_hall(R"("observers": [{"name": "default", "keeps": 1}],)")};
    const ActorHandle guard = stage.guard({5, 10});
    stage.put("corpse", {9, 10});
    stage.run(1);
    stage.put("loud_noise", {1, 10});
    stage.run(23);
    EXPECT_EQ(stage.mind_of(guard), "corpse");
}

TEST(Interests, ACrateIsNotHiddenByItsOwnBlockerButIsByAnother) {
    Stage stage;
    const ActorHandle guard = stage.guard({5, 10});
    stage.scene.add_blocker({.at = {9, 10}, .radius = 0.5, .opaque = true});
    const BlockerHandle screen = stage.scene.add_blocker({.at = {7, 10}, .radius = 0.5, .opaque = true});
    const SourceHandle crate = stage.put("box", {9, 10});
    EXPECT_EQ(stage.why(guard, crate), "blocked");
    stage.scene.remove_blocker(screen);
    stage.run();
    EXPECT_EQ(stage.mind_of(guard), "box");
}

TEST(Interests, AFriendsFootstepsAreIgnoredAndAGrenadeIsHeardThoughItHasGone) {
    Stage stage;
    const ActorHandle guard = stage.guard({5, 10});
    stage.put("quiet_noise", {4, 10}, stage.guard({4, 10}));
    stage.run();
    EXPECT_EQ(stage.mind_of(guard), "");
    const ActorHandle grenade = stage.senses.add({.position = {2, 3}});
    stage.senses.add_source({.kind = stage.kind("loud_noise"), .rides = grenade});
    stage.senses.remove(grenade);
    stage.run();
    ASSERT_EQ(stage.mind_of(guard), "loud_noise");
    EXPECT_EQ(stage.senses.interest(guard)->at, (Position{2, 3}));
}

TEST(Interests, OneFollowsACorpseThatIsDraggedAndStillRunsOut) {
    Stage stage;
    const ActorHandle guard = stage.guard({5, 10});
    const SourceHandle corpse = stage.put("corpse", {9, 10});
    stage.run(5);
    stage.senses.move_source(corpse, {12, 11});
    stage.run();
    EXPECT_EQ(stage.senses.interest(guard)->at, (Position{12, 11}));
    EXPECT_LT(stage.senses.interest(guard)->seconds_left, 15.1);
}

TEST(Roles, ANearerOneWhoNoticesAMomentLaterInvestigatesAndACameraTakesNoPart) {
    Stage stage{stealth_hall(R"("observers": [{"name": "default"}, {"name": "camera", "takes_roles": false}],)")};
    const ActorHandle far = stage.guard({2, 10});
    const ActorHandle camera = stage.guard({11, 10}, {1, 0}, "camera");
    stage.put("corpse", {12, 10});
    stage.run();
    EXPECT_EQ(stage.role_of(far), "investigator");
    const ActorHandle near = stage.guard({10, 10});
    stage.run();
    EXPECT_EQ(stage.role_of(near), "investigator");
    EXPECT_EQ(stage.role_of(far), "leader");
    EXPECT_EQ(stage.role_of(camera), "none");
}

TEST(Interests, AMisspeltTagOrUsualKindIsWarnedOf) {
    const std::string said = said_by_bake(stealth_hall(
        R"("observers": [{"name": "dog", "tags": ["dog"]}], "interests": [{"name": "corpes", "needs": ["dogg"]}],)"));
    EXPECT_THAT(said, testing::HasSubstr(R"(did you mean "dog"?)"));
    EXPECT_THAT(said, testing::HasSubstr(R"(did you mean "corpse"?)"));
}

TEST(Interests, BadInputIsRefused) {
    Stage stage;
    Senses& senses = stage.senses;
    const double nan = std::nan("");
    for (const Actor& bad :
         {Actor{{nan, 1}}, {{1, 1, FloorId{4}}}, {{1, 1}, {}}, {{1, 1}, {1, 0}, ObserverId{7}}, {.radius = -1}})
        EXPECT_FALSE(senses.contains(senses.add(bad)));
    const InterestId box = stage.kind("box");
    for (const InterestSource& bad : {InterestSource{},
                                      {box, {infinity, 0}},
                                      {.kind = box, .rides = {5, 1}},
                                      {.kind = box, .range = nan},
                                      {.kind = box, .lifetime = -1}})
        EXPECT_FALSE(senses.contains(senses.add_source(bad)));
    const ActorHandle gone = stage.guard({8, 10});
    const SourceHandle source = stage.put("box", {10, 10});
    stage.run();
    senses.remove(gone);
    const ActorHandle fresh = stage.guard({8, 10});
    EXPECT_FALSE(senses.move(gone, {1, 1}, {1, 0}) || senses.drop_interest(gone) || senses.interest(gone) ||
                 senses.interest(fresh));
    EXPECT_EQ(stage.why(gone, source), "gone");
    EXPECT_EQ(senses.update(nan).front().actor, fresh);
}

std::vector<std::string_view> roles_of(const Stage& stage, std::span<const ActorHandle> actors) {
    std::vector<std::string_view> roles;
    for (const ActorHandle actor : actors) roles.push_back(stage.role_of(actor));
    return roles;
}

TEST(Roles, FiveGuardsAndABrokenLampGiveALeaderAnInvestigatorAndThreeBystanders) {
    Stage stage;
    const std::array guards{stage.guard({5, 10}), stage.guard({6, 9}), stage.guard({9, 10}), stage.guard({8, 11}),
                            stage.guard({4, 12})};
    stage.put("broken", {12, 10});
    stage.run();
    EXPECT_THAT(roles_of(stage, guards), ElementsAre("bystander", "bystander", "investigator", "leader", "bystander"));
    EXPECT_EQ(stage.senses.interest(guards[0])->priority, 0);
    EXPECT_EQ(stage.senses.interest(guards[3])->priority, 1);
    stage.run(25);
    EXPECT_THAT(roles_of(stage, guards), testing::Each(""));
}

TEST(Roles, TheNearestIsByPathAndTheNumbersAreData) {
    Stage stage{stealth_hall(
        R"("interests": [{"name": "bang", "sense": "sound", "range": 30, "investigators": 2, "bystander_priority": 2.5}],
        "observers": [{"name": "default"}, {"name": "captain", "rank": 1}],)")};
    const std::array guards{stage.guard({21, 4}), stage.guard({12, 4}), stage.guard({10, 4}),
                            stage.guard({17, 4}, {1, 0}, "captain"), stage.guard({8, 4})};
    stage.put("bang", {19, 4});
    stage.run();
    EXPECT_THAT(roles_of(stage, guards),
                ElementsAre("bystander", "investigator", "investigator", "leader", "bystander"));
    EXPECT_EQ(stage.senses.interest(guards[0])->priority, 2.5);
}

TEST(Roles, ALatecomerLeadsAndABystanderStepsInForAnInvestigatorWhoFalls) {
    Stage stage;
    std::vector guards{stage.guard({4, 10})};
    stage.put("corpse", {12, 10});
    stage.run(1);
    EXPECT_THAT(roles_of(stage, guards), ElementsAre("investigator"));
    for (const double x : {9, 6}) guards.push_back(stage.guard({x, 10}));
    stage.run();
    EXPECT_THAT(roles_of(stage, guards), ElementsAre("investigator", "leader", "bystander"));
    stage.senses.change(guards[0], {.position = {4, 10}});
    stage.run();
    EXPECT_THAT(roles_of(stage, guards), ElementsAre("", "leader", "investigator"));
    EXPECT_EQ(stage.senses.interest(guards[2])->priority, 4);
}

TEST(Roles, ABystanderIsDistractedByWhatTheOthersIgnore) {
    Stage stage;
    const std::array guards{stage.guard({9, 10}), stage.guard({8, 10}), stage.guard({7, 10})};
    stage.put("corpse", {12, 10});
    stage.run();
    stage.put("broken", {12, 12});
    stage.run();
    EXPECT_EQ(stage.mind_of(guards[1]), "corpse");
    EXPECT_EQ(stage.mind_of(guards[2]), "broken");
}

TEST(Roles, BystandersDoNotFlitBetweenTwoSuspects) {
    Stage stage;
    for (int i = 0; i < 6; ++i) stage.guard({3. + i, 10});
    stage.put("suspect", {12, 9});
    stage.put("suspect", {12, 11});
    stage.run(1);
    stage.events.clear();
    stage.run(2);
    EXPECT_EQ(stage.events.size(), 0);
}

TEST(Roles, TwoWhoHeardDifferentStepsJoinUpAtTheNext) {
    Stage stage;
    const std::array guards{stage.guard({3, 10}, {0, 1}), stage.guard({15, 10}, {0, 1})};
    const ActorHandle thief = stage.thief({9, 3});
    for (const double x : {7.5, 10.5}) stage.put("quiet_noise", {x, 10}, thief);
    stage.run();
    EXPECT_THAT(roles_of(stage, guards), ElementsAre("investigator", "investigator"));
    stage.put("quiet_noise", {9, 10}, thief);
    stage.run();
    EXPECT_THAT(roles_of(stage, guards), ElementsAre("investigator", "leader"));
}

TEST(Memories, ASniperSeesFarButNotOneWhoHides) {
    Stage stage{stealth_hall(
        R"("observers": [{"name": "default", "views": [{"range": 1}]}, {"name": "sniper", "views": [{"range": 50}]}],)")};
    for (int i = 0; i < 5; ++i) stage.guard({3. + i, 3});
    const ActorHandle sniper = stage.guard({1, 18}, {1, 0}, "sniper");
    const ActorHandle thief = stage.senses.add({.position = {38, 18}, .team = 1, .user = 7, .is_hidden = true});
    stage.run(2);
    EXPECT_EQ(stage.why(sniper, thief), "hidden");
    EXPECT_EQ(stage.events.size(), 0);
    stage.senses.change(thief, {.position = {38, 18}, .team = 1, .user = 7});
    stage.run(2);
    EXPECT_EQ(stage.events.back().target_user, 7);
}

TEST(Memories, ARadioThatIsLeftPlayingDoesNotKeepItsOwnerInMind) {
    Stage stage;
    const ActorHandle guard = stage.guard({8, 10});
    stage.senses.add_source(
        {.kind = stage.kind("quiet_noise"), .at = {6, 10}, .origin = stage.thief({30, 10}), .lifetime = 99});
    stage.run(1);
    EXPECT_EQ(stage.senses.memories(guard).size(), 1);
    stage.run(10);
    EXPECT_THAT(stage.senses.memories(guard), IsEmpty());
}

TEST(Memories, AFarGlimpseRaisesSuspicionAndALongerOrNearerSightMakesATarget) {
    for (const bool comes_near : {false, true}) {
        Stage stage;
        const ActorHandle guard = stage.guard({4, 10});
        const ActorHandle thief = stage.thief({14, 10});
        stage.run(0.5);
        EXPECT_THAT(stage.story_of(guard), ElementsAre("noticed suspect"));
        EXPECT_EQ(stage.senses.target(guard), nullptr);
        EXPECT_EQ(stage.senses.memories(guard).front().in_view_for, 0.5);
        if (comes_near) stage.senses.move(thief, {8, 10}, {1, 0});
        stage.run(comes_near ? 0.125 : 1);
        EXPECT_THAT(stage.story_of(guard), ElementsAre("noticed suspect", "target_changed"));
        EXPECT_EQ(stage.events.back().target, thief);
    }
}

TEST(Memories, ATargetIsRememberedWhereItWasLastSeenOrHeardAndThenForgotten) {
    Stage stage;
    const ActorHandle guard = stage.guard({10, 10});
    const ActorHandle thief = stage.thief({13, 10});
    stage.run();
    stage.senses.move(thief, {6, 10}, {1, 0});
    stage.run(4);
    const auto memory = [&] { return stage.senses.target(guard) ? *stage.senses.target(guard) : Recollection{}; };
    EXPECT_EQ(memory().at, (Position{13, 10}));
    EXPECT_EQ(memory().since_seen, 4);
    EXPECT_EQ(stage.why(guard, thief), "outside_view");
    stage.put("quiet_noise", {6, 10}, thief);
    stage.run(9);
    EXPECT_EQ(memory().at, (Position{6, 10}));
    EXPECT_EQ(memory().since_heard, 8.875);
    stage.run(2);
    EXPECT_EQ(stage.senses.target(guard), nullptr);
    EXPECT_THAT(stage.senses.memories(guard), IsEmpty());
}

TEST(Memories, ATargetIsKeptWhileInViewAndFriendsAreNeverOne) {
    Stage stage{stealth_hall(R"("observers": [{"name": "default"}, {"name": "partner", "watches_friends": true}],)")};
    const ActorHandle guard = stage.guard({10, 10});
    const ActorHandle partner = stage.guard({9, 10}, {1, 0}, "partner");
    const ActorHandle first = stage.thief({14, 10});
    stage.run();
    const ActorHandle second = stage.thief({12, 10});
    stage.run();
    EXPECT_EQ(stage.senses.target(guard)->actor, first);
    stage.senses.remove(first);
    stage.run();
    EXPECT_EQ(stage.senses.target(guard)->actor, second);
    EXPECT_EQ(stage.senses.target(partner)->actor, second);
    EXPECT_EQ(stage.senses.memories(partner).size(), 2);
    EXPECT_EQ(stage.why(guard, partner), "its_own");
}

}  // namespace
}  // namespace wend::test
