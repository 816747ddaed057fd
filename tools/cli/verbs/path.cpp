#include "path_report.hpp"
#include "path_search.hpp"
#include "questions.hpp"

namespace wend::cli {
namespace path_verb {
namespace {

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
        if (questions.json) return print_path_json(file.level, search.path());
        print(path_text(file.level, search.path()) + '\n');
        if (!questions.queries) print_path_points(file.level, search.path());
    };
    questions.answer(file, ask, tell);
    return Exit::answered;
}

}  // namespace
}  // namespace path_verb

const Verb verbs::path{"path", "Find the cheapest path between two points",
                       "wend path manor.wend --from=24,31 --to=5,7,upstairs --block=24,27:radius=1", path_verb::run};

}  // namespace wend::cli
