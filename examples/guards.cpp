// A very small game. Guards walk their rounds until a vase falls; whoever hears it goes to look.
//
//     wend bake levels/manor.level.json -o manor.wend
//     guards manor.wend

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include <wend/wend.hpp>

namespace {

constexpr double frame_time = 1.0 / 30;
constexpr std::size_t search_steps_per_frame = 100;  // shared by all guards, however many there are
constexpr int frame_of_the_crash = 15 * 30;
constexpr int last_frame = 60 * 30;

struct Guard {
    std::string name;
    std::span<const wend::Position> round;
    wend::Walker walker;
    std::size_t stops_made = 0;
    wend::Ticket ticket;  ///< For the path that the guard is waiting for, if any.
    int asked_in_frame = 0;
    bool alarmed = false;
};

class Game {
public:
    Game(const wend::Level& level, const wend::Marker& vase, std::vector<Guard> guards)
        : scene_{level}, searches_{scene_}, hearing_{scene_}, vase_{vase}, guards_{std::move(guards)} {}

    /// Returns whether a guard found the vase.
    bool play() {
        for (frame_ = 0; frame_ <= last_frame; ++frame_) {
            if (frame_ == frame_of_the_crash) break_the_vase();
            for (Guard& guard : guards_) {
                if (walk(guard)) return true;
            }
            hand_out_paths();
        }
        begin_line();
        std::puts("Nobody came.");
        return false;
    }

private:
    void send(Guard& guard, const wend::Position& goal) {
        searches_.cancel(guard.ticket);
        guard.walker.stop();
        guard.asked_in_frame = frame_;
        guard.ticket = searches_.request({.from = guard.walker.position(),
                                          .to = goal,

                                          .priority = guard.alarmed ? wend::Priority::high : wend::Priority::normal,
                                          .user = static_cast<std::uint64_t>(&guard - guards_.data())});
    }

    void hand_out_paths() {
        for (const wend::SearchEvent& event : searches_.update(search_steps_per_frame)) {
            Guard& guard = guards_[event.user];
            guard.walker.follow(event.path);
            if (event.path.status != wend::PathStatus::found) {
                guard.alarmed = false;  // there is no way there, so on with the round
            } else if (guard.alarmed || guard.stops_made == 1) {
                begin_line();
                const int frames = frame_ - guard.asked_in_frame + 1;
                std::printf("%s %s: a path of %.1f m, found in %d frame%s.\n", guard.name.c_str(),
                            guard.alarmed ? "runs to look" : "sets out", event.path.length, frames,
                            frames == 1 ? "" : "s");
            }
        }
    }

    /// Returns whether the guard has come to the vase.
    bool walk(Guard& guard) {
        const wend::WalkState state = guard.walker.update(scene_, frame_time);
        if (state == wend::WalkState::walking || searches_.is_pending(guard.ticket)) return false;
        if (guard.alarmed && state == wend::WalkState::arrived) {
            begin_line();
            std::printf("%s finds the broken vase.\n", guard.name.c_str());
            return true;
        }
        send(guard, guard.round[++guard.stops_made % guard.round.size()]);
        return false;
    }

    void break_the_vase() {
        begin_line();
        std::printf("Crash! The vase falls at %.1f,%.1f.\n", vase_.at.x, vase_.at.y);

        hearing_.spread(vase_.at, vase_.properties.number("range"));  // once, for any number of listeners
        for (Guard& guard : guards_) {
            const wend::Position at = guard.walker.position();
            const wend::Heard heard = hearing_.at(at);
            begin_line();
            if (!heard) {
                std::printf("%s hears nothing.\n", guard.name.c_str());
                continue;
            }
            std::printf("%s, at %.1f,%.1f, ", guard.name.c_str(), at.x, at.y);
            if (wend::can_see(scene_, at, vase_.at)) {
                std::puts("sees it fall.");
            } else {
                std::printf("cannot see it, but hears it %.1f m off, round the corner at %.1f,%.1f.\n", heard.distance,
                            heard.seems_from.x, heard.seems_from.y);
            }
            guard.alarmed = true;
            guard.walker.set_speed(2 * guard.walker.speed());
            send(guard, vase_.at);
        }
    }

    void begin_line() const { std::printf("%5.1f s  ", frame_ * frame_time); }

    wend::Scene scene_;
    wend::SearchQueue searches_;
    wend::Hearing hearing_;
    const wend::Marker& vase_;
    std::vector<Guard> guards_;
    int frame_ = 0;
};

/// One guard for each marker of kind "guard", whose properties give a route and a speed.
wend::Result<std::vector<Guard>> post_guards(const wend::Level& level) {
    const auto kind = level.kind("guard");
    if (!kind) return kind.error();

    std::vector<Guard> guards;
    for (const wend::MarkerId id : level[*kind].markers) {
        const wend::Marker& post = level[id];
        const auto route = level.route(post.properties.text("route"));
        if (!route) return route.error();
        guards.push_back({.name = std::string{post.name},
                          .round = level[*route].points,
                          .walker = {post.at, post.properties.number("speed", 1)}});
    }
    return guards;
}

int report(const wend::Error& error) {
    std::fprintf(stderr, "guards: %s\n", error.message.c_str());
    return EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: guards MANOR.wend\n", stderr);
        return 2;
    }
    const auto level = wend::Level::load(argv[1]);
    if (!level) return report(level.error());
    const auto vase = level->marker("vase");
    if (!vase) return report(vase.error());
    auto guards = post_guards(*level);
    if (!guards) return report(guards.error());

    Game game{*level, (*level)[*vase], std::move(*guards)};
    return game.play() ? EXIT_SUCCESS : EXIT_FAILURE;
}
