#include "clashes.hpp"

#include <map>
#include <set>

#include <wend/source/describe.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

namespace wend::cli {
namespace {

struct Claim {
    const Task* task;
    Product* product;
};

/// The same for any two spellings of one file, whether or not it exists yet.
std::string identity_of(const std::string& path) {
    std::error_code unknown;
    const std::filesystem::path full = source::full_path(path);
    const std::filesystem::path real = std::filesystem::weakly_canonical(full, unknown);
#if defined(_WIN32) || defined(__APPLE__)
    return source::lower_case(source::text_of(unknown ? full : real));
#else
    return source::text_of(unknown ? full : real);
#endif
}

std::string name_of(const Claim& claim) {
    const std::string& level = claim.product->level;
    return (level.empty() ? "" : "level " + source::quote(level) + " of ") + '"' + claim.task->source.path + '"';
}

void refuse(const Claim& claim, const std::string& why) {
    claim.product->status = Status::failed;
    claim.product->diagnostics.push_back(
        {.file = claim.task->source.path, .message = "the output \"" + claim.product->path + "\" " + why});
}

}  // namespace

void refuse_clashes(std::span<Task> tasks) {
    std::set<std::string> spellings;
    std::map<std::string, std::vector<Claim>> outputs;
    for (Task& task : tasks) {
        for (const record::Input& input : task.origin.inputs) spellings.insert(input.path);
        for (Product& product : task.products) outputs[identity_of(product.path)].push_back({&task, &product});
    }
    std::set<std::string> inputs;
    for (const std::string& path : spellings) inputs.insert(identity_of(path));

    for (const auto& [output, claims] : outputs) {
        for (std::size_t i = 0; i < claims.size(); ++i) {
            if (inputs.contains(output)) {
                refuse(claims[i], "would overwrite a file that is read; give another with -o");
            } else if (claims.size() > 1) {
                refuse(claims[i], "is also that of " + name_of(claims[i == 0 ? 1 : 0]) +
                                      "; rename one, leave one out with --exclude, or bake them apart with -o");
            }
        }
    }
}

}  // namespace wend::cli
