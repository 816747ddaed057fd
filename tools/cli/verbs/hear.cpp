#include <fmt/core.h>

#include <wend/sense/hearing.hpp>

#include "json_line.hpp"
#include "questions.hpp"
#include "words.hpp"

namespace wend::cli {
namespace hear_verb {
namespace {

void print_json(const Level& level, const Heard& heard, std::span<const Position> route) {
    JsonLine json;
    json.key("heard").flag(heard.status == HearingStatus::heard);
    if (heard) {
        json.key("distance").value(heard.distance);
        json.key("direction").value(heard.direction);
        json.key("points").list(route, [&](const Position& at) { json.value(level, at); });
    }
    json.print();
}

std::string heard_text(const Level& level, const Heard& heard) {
    if (!heard) return "not heard";
    return fmt::format("heard: distance {}, seeming to come from {}", number_text(heard.distance),
                       position_text(level, heard.seems_from));
}

Exit run(const Call& call) {
    Questions questions;
    double range = infinity;
    Options options;
    questions.add_to(options);
    questions.scene.add_links(options);
    options.value({"--range", "R", "How far the sound carries; by default, without limit"}, range, read_non_negative);
    options.parse(call);
    questions.require_points();

    const LevelFile file = load_baked(questions.file);
    const Scene scene = questions.scene.make_scene(file);
    Hearing hearing{scene};
    Heard heard;
    std::pmr::vector<Position> route;
    const auto ask = [&](const Query& query) {
        heard = hearing.hear(query.from, query.to, range);
        hearing.route(route);
    };
    const auto tell = [&] {
        if (questions.json) return print_json(file.level, heard, route);
        print(heard_text(file.level, heard) + '\n');
        if (questions.queries) return;
        for (const Position& at : route) print("  " + position_text(file.level, at) + '\n');
    };
    questions.answer(file, ask, tell);
    return Exit::answered;
}

}  // namespace
}  // namespace hear_verb

const Verb verbs::hear{"hear", "Say whether a sound made at one point is heard at another",
                       "wend hear manor.wend --from=44,4 --to=30,12.5 --range 22", hear_verb::run};

}  // namespace wend::cli
