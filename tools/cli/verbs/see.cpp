#include <wend/space/casts.hpp>

#include "json_line.hpp"
#include "questions.hpp"

namespace wend::cli {
namespace see_verb {
namespace {

Exit run(const Call& call) {
    Questions questions;
    Options options;
    questions.add_to(options);
    questions.scene.add_blockers(options);
    options.parse(call);
    questions.require_points();

    const LevelFile file = load_baked(questions.file);
    const Scene scene = questions.scene.make_scene(file);
    bool visible = false;
    const auto ask = [&](const Query& query) { visible = can_see(scene, query.from, query.to); };
    const auto tell = [&] {
        if (!questions.json) return print(visible ? "visible\n" : "not visible\n");
        JsonLine json;
        json.key("visible").flag(visible);
        json.print();
    };
    questions.answer(file, ask, tell);
    return Exit::answered;
}

}  // namespace
}  // namespace see_verb

const Verb verbs::see{"see", "Say whether one point can be seen from another",
                      "wend see manor.wend --from=24,18 --to=24,6 --close front", see_verb::run};

}  // namespace wend::cli
