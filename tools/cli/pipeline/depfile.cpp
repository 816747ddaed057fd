#include "depfile.hpp"

#include <set>

#include <wend/source/paths.hpp>

namespace wend::cli {
namespace {

namespace fs = std::filesystem;
using source::native;

std::string escaped(const std::string& path) {
    std::string text;
    const fs::path normal = native(path).lexically_normal();
    for (const char letter : source::text_of(normal)) {
        if (letter == '\n') fail(path, "a depfile cannot name a file with a line break in its path; rename it");
        const bool ends_a_drive = text.size() == 1 && normal.has_root_name();
        if (letter == ' ' || letter == '#' || (letter == ':' && !ends_a_drive)) text += '\\';
        if (letter == '$') text += '$';
        text += letter;
    }
    return text;
}

void catch_up(const Product& product, const record::Origin& origin) {
    std::error_code ignored;  // the worst that follows is one more run that skips
    const fs::file_time_type written = fs::last_write_time(native(product.path), ignored);
    const auto is_newer = [&](const record::Input& input) {
        return fs::last_write_time(native(input.path), ignored) > written;
    };
    if (std::ranges::any_of(origin.inputs, is_newer)) {
        fs::last_write_time(native(product.path), fs::file_time_type::clock::now(), ignored);
    }
}

}  // namespace

void write_depfile(const std::string& path, std::span<const Task> tasks) {
    const auto keep_safe = [&](const std::string& other) {
        if (std::error_code missing; fs::equivalent(native(path), native(other), missing)) {
            fail(path, "the depfile would overwrite \"" + other + "\"; give another with --depfile");
        }
    };
    std::string text;
    std::set<std::string> inputs;
    for (const Task& task : tasks) {
        for (const Product& product : task.products) {
            keep_safe(product.path);
            text.append(text.empty() ? "" : " ").append(escaped(product.path));
            if (product.status == Status::skipped) catch_up(product, task.origin);
        }
        for (const record::Input& input : task.origin.inputs) {
            keep_safe(input.path);
            if (input.hash != 0) inputs.insert(escaped(input.path));
        }
    }
    if (text.empty()) return;

    text += ':';
    for (const std::string& input : inputs) text += " \\\n  " + input;
    text += '\n';
    // With a rule of its own, an input that has gone makes Make bake again, where it would otherwise stop.
    for (const std::string& input : inputs) text += input + ":\n";
    save(path, std::as_bytes(std::span{text}));
}

}  // namespace wend::cli
