#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <wend/base/internal/files.hpp>
#include <wend/base/result.hpp>
#include <wend/source/diagnostics.hpp>

/// Files, by their paths in UTF-8.
namespace wend::editor {

/// It differs once a file has been written, made or removed.
struct Stamp {
    bool exists = false;
    std::int64_t time = 0;
    std::uintmax_t size = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

Stamp stamp_of(std::string_view path);
/// As a stamp's `time`.
std::int64_t time_now();

Result<std::string> read_whole(std::string_view path);
/// Any failure leaves the old file whole. One that is marked read-only, as by a version control system, is refused.
Result<void> write_whole(std::string_view path, std::string_view bytes, SafeFrom safety = SafeFrom::crash);

std::string absolute_path(std::string_view path);
std::string file_name(std::string_view path);
std::string folder_of(std::string_view path);
/// What `file` would call `path`, and the reverse.
std::string path_from(std::string_view file, std::string_view path);
std::string path_named_by(std::string_view file, std::string_view relative);
/// Whatever its case.
bool has_ending(std::string_view path, std::string_view ending);

/// For a dialog, so with its file's name and no folder.
Error first_error(const source::Diagnostics& diagnostics, std::string_view otherwise = {});

}  // namespace wend::editor
