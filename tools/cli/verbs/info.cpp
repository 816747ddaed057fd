#include "options.hpp"
#include "summary.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

Exit run(const Call& call) {
    std::string path;
    bool as_json = false;
    Options options;
    options.file("FILE", "A baked level", path);
    options.flag("--json", "Report in one line of JSON", as_json);
    options.parse(call);

    const LevelFile file = load_baked(path);
    if (as_json) {
        JsonLine json;
        json.key("file").value(path);
        write_summary(json, file);
        json.print();
    } else {
        print(printable(path) + '\n');
        print_summary(file);
    }
    return Exit::answered;
}

}  // namespace

const Verb verbs::info{"info", "List what a baked file holds", "wend info manor.wend", run};

}  // namespace wend::cli
