#include "sources.hpp"

#include <algorithm>
#include <set>

#include <wend/import/read_level.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

#include "level_files.hpp"
#include "verb.hpp"

namespace wend::cli {
namespace {

namespace fs = std::filesystem;
using source::full_path;
using source::native;
using source::text_of;

bool is_folder(const std::string& path) {
    std::error_code unknown;
    return fs::is_directory(native(path), unknown);
}

/// A star stands for any run of characters.
bool fits(std::string_view text, std::string_view pattern) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return text == pattern;
    if (!text.starts_with(pattern.substr(0, star))) return false;
    text.remove_prefix(star);
    pattern.remove_prefix(star + 1);
    for (std::size_t next = pattern.find('*'); next != std::string_view::npos; next = pattern.find('*')) {
        const std::size_t at = text.find(pattern.substr(0, next));
        if (at == std::string_view::npos) return false;
        text.remove_prefix(at + next);
        pattern.remove_prefix(next + 1);
    }
    return text.ends_with(pattern);
}

bool is_excluded(const fs::path& path, std::span<const std::string> patterns) {
    return std::ranges::any_of(patterns, [&](std::string pattern) {
        std::ranges::replace(pattern, '\\', '/');
        const fs::path wanted = (native(pattern) / "").lexically_normal().parent_path();
        auto part = path.end();
        for (auto name = wanted.end(); name != wanted.begin();) {
            if (part == path.begin() || !fits(text_of(*--part), text_of(*--name))) return false;
        }
        return !wanted.empty();
    });
}

/// LDtk keeps copies of NAME.ldtk in NAME/backups.
bool is_ldtk_backups(const fs::path& path) {
    std::error_code unknown;
    return path.filename() == "backups" && fs::exists(path.parent_path() += ".ldtk", unknown);
}

/// Settings that no map would look for, by a slip in their name or because it has gone.
bool is_stray_settings(const fs::path& path, std::span<const fs::directory_entry> beside) {
    const std::string name = text_of(path.filename());
    if (!source::is_settings_file(name) || name == source::project_settings) return false;
    return std::ranges::none_of(beside, [&](const fs::directory_entry& entry) {
        const std::string map = text_of(entry.path().filename());
        return source::has_source_extension(map) && std::ranges::count(source::own_settings_names(map), name) > 0;
    });
}

/// Links to folders are not followed, since they may lead in a circle.
void list_sources(const fs::path& folder, std::span<const std::string> excluded, std::vector<std::string>& into,
                  std::vector<source::Diagnostic>& problems) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator next{folder, error}; !error && next != end(next); next.increment(error)) {
        if (!text_of(next->path().filename()).starts_with('.')) entries.push_back(*next);
    }
    if (error) problems.push_back({.file = text_of(folder), .message = "cannot list the folder: " + error.message()});

    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
        if (is_excluded(entry.path(), excluded) || is_ldtk_backups(entry.path())) continue;
        if (entry.is_directory(error)) {
            if (!entry.is_symlink(error)) list_sources(entry.path(), excluded, into, problems);
        } else if (!entry.is_other(error) && source::has_source_extension(text_of(entry.path()))) {
            into.push_back(text_of(entry.path()));
        } else if (is_stray_settings(entry.path(), entries)) {
            problems.push_back(
                {source::Severity::warning, text_of(entry.path()), 0,
                 "no map reads these settings; name them wend.json, or NAME.wend.json for the map NAME.tmx"});
        }
    }
}

fs::path folder_of(const std::string& argument) {
    return full_path(is_folder(argument) ? argument + "/name" : argument).parent_path();
}

fs::path common_folder(std::span<const std::string> arguments) {
    fs::path common = folder_of(arguments.front());
    for (const std::string& argument : arguments) {
        const fs::path folder = folder_of(argument);
        while (common.has_relative_path() && std::ranges::mismatch(common, folder).in1 != common.end()) {
            common = common.parent_path();
        }
    }
    return common;
}

}  // namespace

std::string Source::output_for(std::string_view level, std::string_view extension) const {
    if (output) return *output;
    std::string name = level.empty() ? "" : '.' + std::string{level};
    const auto is_unsafe = [](char letter) {
        return static_cast<unsigned char>(letter) < 0x20 ||
               std::string_view{R"(<>:"/\|?*)"}.find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(name, is_unsafe, '_');
    return stem + name.append(extension);
}

void Source::make_folder() const {
    if (std::error_code ignored; !output) fs::create_directories(native(stem).parent_path(), ignored);
}

bool Sources::failed(bool is_strict) const {
    return is_strict ? !problems.empty()
                     : std::ranges::count(problems, source::Severity::error, &source::Diagnostic::severity) > 0;
}

Sources find_sources(std::span<const std::string> arguments, const std::optional<std::string>& output,
                     std::span<const std::string> excluded) {
    Sources sources{.is_one_file = arguments.size() == 1 && !is_folder(arguments.front()),
                    .home = output.value_or(text_of(folder_of(arguments.front())))};
    if (output && !is_folder(*output) && native(*output).has_filename()) {
        if (sources.is_one_file) {
            sources.all.push_back({.path = arguments.front(), .output = output_path(arguments.front(), output, "")});
            return sources;
        }
        if (std::error_code unknown;
            source::lower_case(*output).ends_with(".wend") || fs::exists(native(*output), unknown)) {
            throw BadUsage{"with a folder or several sources, -o must be a folder, and \"" + *output + "\" is not"};
        }
    }

    std::vector<std::string> paths;
    for (const std::string& argument : arguments) {
        if (is_folder(argument)) {
            list_sources(native(argument), excluded, paths, sources.problems);
        } else {
            paths.push_back(argument);
        }
    }
    const fs::path root = common_folder(arguments);
    std::set<fs::path> seen;
    for (const std::string& path : paths) {
        const fs::path full = full_path(path);
        if (!seen.insert(full).second) continue;
        const fs::path below =
            full.root_path() == root.root_path() ? full.lexically_relative(root) : full.relative_path();
        sources.all.push_back({.path = path, .stem = stem_of(output ? text_of(native(*output) / below) : path)});
    }
    return sources;
}

std::string too_many_levels(std::span<const std::string> names) {
    std::string list;
    for (const std::string& name : names) list.append(list.empty() ? "" : ", ").append(source::quote(name));
    return "this gives " + std::to_string(names.size()) + " levels, and -o names one file; choose from " + list +
           " with --level, or give -o a folder, ending in /";
}

}  // namespace wend::cli
