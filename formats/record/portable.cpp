#include "portable.hpp"

#include <algorithm>

#include <wend/source/paths.hpp>

namespace wend::record {
namespace {

namespace fs = std::filesystem;
using source::full_path;
using source::native;
using source::text_of;

constexpr std::string_view anywhere_above = "**/";

/// Turns paths that start as the source's does into paths from its folder, and back.
class Speller {
public:
    Speller(std::string_view source, bool is_only_input)
        : source_{source}, name_{text_of(native(source).filename())}, folder_{full_path(source).parent_path()} {
        if (is_only_input) stem_ = name_.substr(0, name_.find('.'));
    }

    const fs::path& folder() const { return folder_; }

    std::string shorten(const std::string& path) const {
        if (path.empty()) return path;
        const std::string relative = text_of(full_path(path).lexically_proximate(folder_));
        return !stem_.empty() && relative.starts_with(stem_ + '.') ? '*' + relative.substr(stem_.size()) : relative;
    }

    std::string expand(const std::string& path) const {
        if (path.empty()) return path;
        const std::string relative = !stem_.empty() && path.starts_with("*.") ? stem_ + path.substr(1) : path;
        if (relative == name_) return source_;
        return text_of((native(source_).parent_path() / native(relative)).lexically_normal());
    }

private:
    std::string source_;
    std::string name_;
    fs::path folder_;
    std::string stem_;
};

bool lies_above(const std::string& path, const fs::path& folder) {
    const fs::path way_down = folder.lexically_relative(full_path(path).parent_path());
    return !way_down.empty() && way_down != "." && *way_down.begin() != "..";
}

void for_each_diagnostic(Record& record, auto visit) {
    std::ranges::for_each(record.origin.diagnostics, visit);
    std::ranges::for_each(record.diagnostics, visit);
}

/// A message names a file as the reader came to it. Only a path with a folder in it tells of the machine.
void drop_folder(std::string& message, const std::string& path) {
    const std::string name = text_of(native(path).filename());
    if (name == path) return;
    for (std::size_t at = message.find(path); at != std::string::npos; at = message.find(path, at + name.size())) {
        message.replace(at, path.size(), name);
    }
}

}  // namespace

Record make_portable(Record record) {
    Origin& origin = record.origin;
    const Speller speller{origin.inputs.front().path, origin.inputs.size() == 1};
    for_each_diagnostic(record, [&](source::Diagnostic& diagnostic) {
        diagnostic.file = speller.shorten(diagnostic.file);
        for (const Input& input : origin.inputs) drop_folder(diagnostic.message, input.path);
        for (const std::string& path : origin.absent) drop_folder(diagnostic.message, path);
    });

    for (std::string& path : origin.absent) {
        const fs::path name = native(path).filename();
        const bool was_found_elsewhere = std::ranges::any_of(
            origin.inputs, [&](const Input& input) { return native(input.path).filename() == name; });
        path = name == source::project_settings && !was_found_elsewhere && lies_above(path, speller.folder())
                   ? std::string{anywhere_above} + text_of(name)
                   : speller.shorten(path);
    }
    std::ranges::sort(origin.absent);
    origin.absent.erase(std::unique(origin.absent.begin(), origin.absent.end()), origin.absent.end());

    for (Input& input : origin.inputs) input.path = speller.shorten(input.path);
    return record;
}

Record anchor(Record record, std::string_view source) {
    Origin& origin = record.origin;
    const Speller speller{source, origin.inputs.size() == 1};
    for_each_diagnostic(record, [&](source::Diagnostic& said) { said.file = speller.expand(said.file); });
    for (Input& input : origin.inputs) input.path = speller.expand(input.path);

    std::vector<std::string> absent;
    for (const std::string& path : origin.absent) {
        if (!path.starts_with(anywhere_above)) {
            absent.push_back(speller.expand(path));
            continue;
        }
        fs::path folder = speller.folder();
        for (int up = 0; up < source::most_folders_up && folder.has_relative_path(); ++up) {
            folder = folder.parent_path();
            absent.push_back(text_of(folder / native(path.substr(anywhere_above.size()))));
        }
    }
    origin.absent = std::move(absent);
    return record;
}

}  // namespace wend::record
