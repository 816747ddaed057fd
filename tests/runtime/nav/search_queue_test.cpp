#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

class Queue : public testing::Test {
protected:
    static PathRequest long_request(std::uint64_t user, Priority priority = Priority::normal) {
        return {.from = {1.5, 1.5},
                .to = {38.5, 18.5},
                .options = {.via = Via::graph, .method = Method::dijkstra},
                .priority = priority,
                .user = user};
    }

    /// The users of the requests, in the order that they end.
    std::vector<std::uint64_t> drain(std::size_t steps) {
        std::vector<std::uint64_t> ended;
        while (queue.pending() > 0) {
            for (const SearchEvent& event : queue.update(steps)) ended.push_back(event.user);
        }
        return ended;
    }

    Scene scene{baked(two_rooms)};
    SearchQueue queue{scene};
};

TEST_F(Queue, GivesThousandsOfRequestsThePathfindersAnswersAtAnyBudget) {
    Random random{1};
    std::vector<PathRequest> requests;
    for (std::uint64_t i = 0; i < 2000; ++i) {
        const auto point = [&] { return Position{random.between(0, 40), random.between(0, 20)}; };
        requests.push_back({.from = point(),
                            .to = point(),
                            .options = {.via = static_cast<Via>(random.below(3)),
                                        .smoothing = static_cast<Smoothing>(random.below(3)),
                                        .method = static_cast<Method>(random.below(2))},
                            .priority = static_cast<Priority>(random.below(3)),
                            .user = i});
    }
    scene.set_open(DoorId{0}, false);
    Pathfinder finder{scene};
    Path expected;
    std::vector<std::vector<std::uint64_t>> orders;
    for (const std::size_t steps : {1U, 37U, 100'000U}) {
        std::vector<Ticket> tickets(requests.size());
        for (const PathRequest& request : requests) tickets[request.user] = queue.request(request);
        std::vector<std::uint64_t>& order = orders.emplace_back();
        while (queue.pending() > 0) {
            for (const SearchEvent& event : queue.update(steps)) {
                const PathRequest& request = requests[event.user];
                ASSERT_EQ(event.path.status, finder.find(request.from, request.to, expected, request.options));
                ASSERT_TRUE(event.path.points == expected.points);
                ASSERT_EQ(event.ticket, tickets[event.user]);
                order.push_back(event.user);
            }
        }
        EXPECT_EQ(order.size(), requests.size());
        EXPECT_EQ(order, orders.front());
    }
}

TEST_F(Queue, SpendsNoMoreThanItsBudget) {
    Pathfinder finder{scene};
    Path path;
    const PathRequest request = long_request(0);
    finder.find(request.from, request.to, path, request.options);
    for (std::uint64_t i = 0; i < 20; ++i) queue.request(long_request(i));
    std::size_t frames = 0;
    for (; queue.pending() > 0; ++frames) queue.update(100);
    EXPECT_GE(100 * frames, 20 * finder.expanded());
    EXPECT_LE(100 * frames, 20 * (finder.expanded() * 3 + 100));
}

TEST_F(Queue, LetsAShortSearchOvertakeALongOne) {
    queue.request(long_request(1));
    queue.request({.from = {1.5, 1.5}, .to = {3.5, 1.5}, .options = on_graph(), .user = 2});
    EXPECT_EQ(drain(10), (std::vector<std::uint64_t>{2, 1}));
}

TEST_F(Queue, ServesAHighPriorityAheadOfThoseWaiting) {
    for (std::uint64_t i = 0; i < 50; ++i) queue.request(long_request(i));
    queue.update(300);
    queue.request(long_request(99, Priority::high));
    EXPECT_EQ(drain(100).front(), 99);
}

TEST_F(Queue, NeverStarvesALowPriority) {
    const Ticket low = queue.request(long_request(0, Priority::low));
    for (int frame = 0; frame < 100; ++frame) {
        queue.request(long_request(1, Priority::high));
        queue.request(long_request(2, Priority::high));
        queue.update(500);
    }
    EXPECT_FALSE(queue.is_pending(low));
    EXPECT_GT(queue.pending(), 100);
}

TEST_F(Queue, SaysNothingOfACancelledRequestWhetherRunningOrWaiting) {
    std::vector<Ticket> tickets;
    tickets.reserve(8);
    for (std::uint64_t i = 0; i < 8; ++i) tickets.push_back(queue.request(long_request(i)));
    queue.update(200);
    for (const std::size_t i : {0U, 2U, 4U, 5U, 7U}) EXPECT_TRUE(queue.cancel(tickets[i]));
    queue.request(long_request(8));
    EXPECT_FALSE(queue.cancel(tickets[7]));  // its slot is in use again
    EXPECT_FALSE(queue.cancel({}));
    EXPECT_THAT(drain(64), testing::UnorderedElementsAre(1, 3, 6, 8));
}

TEST_F(Queue, CopiesTheFilterAndTheTargets) {
    scene.set_open(DoorId{0}, false);
    scene.set_open(DoorId{1}, false);
    {
        const std::vector<DoorId> keys{DoorId{1}};
        const std::vector<Target> targets{{{22.5, 16.5}, 7}, {{23.5, 16.5}, 8}};
        queue.request({.from = {18.5, 16.5},
                       .nearest_of = targets,
                       .options = {.via = Via::graph, .filter = {.can_open = keys}},
                       .user = 3});
    }
    const auto events =
        queue.update(10'000, [](std::uint64_t user, const Target& target) { return user == 3 && target.user == 8; });
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(events[0].path.target.user, 8);
    EXPECT_EQ(events[0].path.length, 5);
}

TEST_F(Queue, LetsATargetTestCancelItsOwnRequest) {
    const Ticket ticket =
        queue.request({.from = {1.5, 1.5}, .nearest_of = *scene.level().kind("health"), .options = on_graph()});
    queue.request(long_request(5));
    const auto events = queue.update(100'000, [&](std::uint64_t, const Target&) { return queue.cancel(ticket); });
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(events[0].user, 5);
    EXPECT_EQ(queue.pending(), 0);
}

double stopped_clock() {
    return 7;
}

TEST_F(Queue, TakesAPlainFunctionAsItsClock) {
    queue.request(long_request(0));
    EXPECT_EQ(queue.update_for(0, stopped_clock).size(), 0);
    EXPECT_EQ(queue.update_for(1, &stopped_clock).size(), 1);
}

TEST_F(Queue, StopsWhenTheHostsClockSaysSo) {
    for (std::uint64_t i = 0; i < 100; ++i) queue.request(long_request(i));
    double now = 5000;
    const auto clock = [&] { return now += 10; };
    const std::size_t ended = queue.update_for(2000, clock).size();
    EXPECT_EQ(now, 7010);
    EXPECT_GT(ended, 0);
    EXPECT_EQ(queue.pending(), 100 - ended);
    EXPECT_GT(queue.pending(), 80);
}

}  // namespace
}  // namespace wend::test
