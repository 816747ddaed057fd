#include "brain_files.hpp"
#include "options.hpp"
#include "summary.hpp"
#include "words.hpp"

namespace wend::cli {
namespace info_verb {
namespace {

Exit run(const Call& call) {
    std::string path;
    bool as_json = false;
    Options options;
    options.file("FILE", "A baked level or brain", path);
    options.flag("--json", "Report in one line of JSON", as_json);
    options.parse(call);

    const auto tell = [&](const auto& file) {
        if (!as_json) {
            print(printable(path) + '\n');
            return print_summary(file);
        }
        JsonLine json;
        json.key("file").value(path);
        write_summary(json, file);
        json.print();
    };
    const std::optional<BrainFile> brain = load_if_brain(path);
    brain ? tell(*brain) : tell(load_baked(path));
    return Exit::answered;
}

}  // namespace
}  // namespace info_verb

const Verb verbs::info{"info", "List what a baked file holds", "wend info manor.wend", info_verb::run};

}  // namespace wend::cli
