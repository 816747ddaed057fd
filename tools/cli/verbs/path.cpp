#include "json_line.hpp"
#include "path_search.hpp"
#include "questions.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

bool is_passage(const Leg& leg) {
    return leg.door || leg.link;
}

void write_passages(JsonLine& json, const Level& level, const Path& path) {
    json.list(path.legs, [&](const Leg& leg) {
        if (!is_passage(leg)) return;
        json.object([&] {
            json.key("index").value(static_cast<std::size_t>(&leg - path.legs.data()));
            if (leg.door) json.key("door").value(level[leg.door].name);
            if (leg.link) json.key("link").value(level[leg.link].name);
        });
    });
}

void print_json(const Level& level, const Path& path) {
    JsonLine json;
    json.key("status").value(to_string(path.status));
    if (!path.points.empty()) {
        json.key("length").value(path.length);
        json.key("cost").value(path.cost);
        if (path.target.marker) json.key("marker").value(level[path.target.marker].name);
        json.key("points").list(path.points, [&](const Position& at) { json.value(level, at); });
        if (std::ranges::any_of(path.legs, is_passage)) write_passages(json.key("legs"), level, path);
    }
    json.print();
}

void print_points(const Level& level, const Path& path) {
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const Leg leg = i == 0 ? Leg{} : path.legs[i - 1];
        std::string line = "  " + position_text(level, path.points[i]);
        if (leg.door) line += "  by door \"" + printable(level[leg.door].name) + '"';
        if (leg.link) line += "  by link \"" + printable(level[leg.link].name) + '"';
        print(line + '\n');
    }
}

Exit run(const Call& call) {
    Questions questions;
    PathArguments arguments;
    Options options;
    questions.add_to(options);
    questions.scene.add_links(options);
    questions.scene.add_blockers(options);
    arguments.add_to(options);
    options.parse(call);
    if (!arguments.nearest) {
        questions.require_points();
    } else if (!questions.from || questions.to || questions.queries) {
        throw BadUsage{"--nearest needs --from, and takes the place of --to and --queries"};
    }

    const LevelFile file = load_baked(questions.file);
    const Scene scene = questions.scene.make_scene(file);
    PathSearch search{file, scene, arguments};
    const auto ask = [&](const Query& query) { search.run(query); };
    const auto tell = [&] {
        if (questions.json) return print_json(file.level, search.path());
        print(path_text(file.level, search.path()) + '\n');
        if (!questions.queries) print_points(file.level, search.path());
    };
    questions.answer(file, ask, tell);
    return Exit::answered;
}

}  // namespace

const Verb verbs::path{"path", "Find the cheapest path between two points",
                       "wend path manor.wend --from=24,31 --to=5,7,upstairs --block=24,27:radius=1", run};

}  // namespace wend::cli
