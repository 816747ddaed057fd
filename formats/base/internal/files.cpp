#include "files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wend {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { static_cast<void>(std::fclose(file)); })>;

fs::path native(std::string_view path) {
    return std::u8string{path.begin(), path.end()};
}

/// Reading needs no `fs::path`, which would allocate behind the host's back.
File open(const char* path, const char* mode) {
#ifdef _WIN32
    return File{_wfopen(native(path).c_str(), native(mode).c_str())};
#else
    return File{std::fopen(path, mode)};
#endif
}

File open(const fs::path& path, const char* mode) {
    return open(reinterpret_cast<const char*>(path.u8string().c_str()), mode);
}

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

Error failure(std::string_view verb, std::string_view path, const std::string& cause) {
    return {ErrorCode::io, "cannot " + std::string{verb} + " \"" + std::string{path} + "\": " + cause};
}

bool reach_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
#endif
}

std::error_code write_and_close(File file, std::span<const std::byte> bytes, SafeFrom safety = SafeFrom::crash) {
    if (!file) return last_error();
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return last_error();
    if (safety == SafeFrom::power_cut && !reach_disk(file.get())) return last_error();
    return std::fclose(file.release()) == 0 ? std::error_code{} : last_error();
}

std::error_code replace(const fs::path& target, std::span<const std::byte> bytes, SafeFrom safety) {
    // Opening exclusively gives each of several writers a temporary file of its own.
    for (int attempt = 0;; ++attempt) {
        fs::path temporary = target;
        temporary += ".tmp" + std::to_string(attempt);
        File file = open(temporary, "wbx");
        if (!file && errno == EEXIST) continue;
        if (!file) return last_error();

        std::error_code error = write_and_close(std::move(file), bytes, safety);
        if (std::error_code ignored; fs::exists(target, ignored))
            fs::permissions(temporary, fs::status(target, ignored).permissions(), ignored);
        if (!error) fs::rename(temporary, target, error);
        if (std::error_code ignored; error) fs::remove(temporary, ignored);
        return error;
    }
}

}  // namespace

Result<std::pmr::vector<std::byte>> read_file(std::string_view path, std::size_t limit,
                                              std::pmr::memory_resource* memory) {
    const File file = open(std::pmr::string{path, memory}.c_str(), "rb");
    // A folder opens, and has a size, but fails when it is read.
    if (!file || (std::fgetc(file.get()) == EOF && std::ferror(file.get()) != 0) ||
        std::fseek(file.get(), 0, SEEK_END) != 0) {
        return failure("read", path, last_error().message());
    }
    const auto size = static_cast<std::size_t>(std::ftell(file.get()));
    if (size > limit) {
        return failure("read", path,
                       "it has " + std::to_string(size) + " bytes; the limit is " + std::to_string(limit));
    }

    std::pmr::vector<std::byte> bytes(size, memory);
    if (std::fseek(file.get(), 0, SEEK_SET) != 0 ||
        (size > 0 && std::fread(bytes.data(), 1, size, file.get()) != size)) {
        return failure("read", path, last_error().message());
    }
    return bytes;
}

Result<void> write_file(std::string_view path, std::span<const std::byte> bytes, SafeFrom safety) {
    std::error_code error;
    fs::path target = native(path);
    if (fs::is_other(target, error)) {
        error = write_and_close(open(target, "wb"), bytes);  // a device or a pipe must not be renamed over
    } else {
        if (fs::is_symlink(target, error) && fs::exists(target, error)) target = fs::canonical(target, error);
        error = replace(target, bytes, safety);
    }
    if (error) return failure("write", path, error.message());
    return {};
}

}  // namespace wend
