#include "disk.hpp"

#include <algorithm>

#include <wend/base/internal/files.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {

namespace fs = std::filesystem;
using source::native;
using source::text_of;

Stamp stamp_of(std::string_view path) {
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(native(path), missing);
    if (missing) return {};
    return {true, written.time_since_epoch().count(), fs::file_size(native(path), missing)};
}

std::int64_t time_now() {
    return fs::file_time_type::clock::now().time_since_epoch().count();
}

Result<std::string> read_whole(std::string_view path) {
    const auto bytes = read_file(path, source::limits::file_bytes);
    if (!bytes) return bytes.error();
    return std::string{reinterpret_cast<const char*>(bytes->data()), bytes->size()};
}

Result<void> write_whole(std::string_view path, std::string_view bytes, SafeFrom safety) {
    std::error_code missing;
    const fs::perms rights = fs::status(native(path), missing).permissions();
    if (!missing && (rights & (fs::perms::owner_write | fs::perms::group_write)) == fs::perms::none)
        return Error{ErrorCode::io, '"' + std::string{path} + "\" is read-only; make it writable, or save elsewhere"};
    return write_file(path, std::as_bytes(std::span{bytes}), safety);
}

std::string absolute_path(std::string_view path) {
    return text_of(source::full_path(path.empty() ? "." : path));
}

std::string file_name(std::string_view path) {
    return text_of(native(path).filename());
}

std::string folder_of(std::string_view path) {
    return text_of(native(path).parent_path());
}

std::string path_from(std::string_view file, std::string_view path) {
    return text_of(native(path).lexically_proximate(native(file).parent_path()));
}

std::string path_named_by(std::string_view file, std::string_view relative) {
    std::string forward{relative};
    std::ranges::replace(forward, '\\', '/');
    return text_of((native(file).parent_path() / native(forward)).lexically_normal());
}

bool has_ending(std::string_view path, std::string_view ending) {
    return source::lower_case(path).ends_with(ending);
}

Error first_error(const source::Diagnostics& diagnostics, std::string_view otherwise) {
    const auto all = diagnostics.all();
    const auto first = std::ranges::find(all, source::Severity::error, &source::Diagnostic::severity);
    if (first == all.end()) return {ErrorCode::wrong_format, std::string{otherwise}};
    source::Diagnostic said = *first;
    said.file = file_name(said.file);
    return {ErrorCode::wrong_format, to_string(said)};
}

}  // namespace wend::editor
