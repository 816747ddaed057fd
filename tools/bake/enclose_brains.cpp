#include "enclose_brains.hpp"

#include <wend/source/describe.hpp>

#include "brain/bake_brain.hpp"

namespace wend::bake {

std::span<const baked::EnclosedBrain> enclose_brains(const Job& job) {
    std::vector<baked::EnclosedBrain> all;
    for (const source::BrainUse& use : job.source.brains) {
        const auto fail = [&](const std::string& problem) {
            job.diagnostics.add(
                {.file = use.file, .line = use.line, .message = "the brain " + source::quote(use.path) + problem});
        };
        if (!use.brain) {
            fail(" has not been read; read the level from its file");
        } else if (std::ranges::count(all, use.brain->name, &baked::EnclosedBrain::name) > 0) {
            fail(" has the same name as an earlier one; rename its file");
        } else if (const auto bytes = bake(*use.brain, job.diagnostics)) {
            all.push_back({job.store.keep_text(use.brain->name), job.store.keep(*bytes)});
        }
    }
    return job.store.keep(all);
}

}  // namespace wend::bake
