#include "autosave.hpp"

#include <charconv>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <wend/source/paths.hpp>

namespace wend::editor {
namespace {

namespace fs = std::filesystem;

/// A descriptor that holds the lock until it is closed, or its process dies; or -1.
int lock_folder(const std::string& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || ::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    ::close(descriptor);
    return -1;
}

std::vector<std::string> entries_of(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator next{source::native(folder), error}; !error && next != end(next); next.increment(error))
        paths.push_back(source::text_of(next->path()));
    return paths;
}

/// A folder goes only if it is empty.
void remove_quietly(const std::string& path) {
    std::error_code ignored;
    fs::remove(source::native(path), ignored);
}

/// The file is a comment of one line, which says where it belongs, and then the document. So it can be used as it is.
constexpr std::string_view heading_mark = "// ";

std::optional<Rescue> read_rescue(const std::string& file) {
    const std::string bytes = read_whole(file).value_or("");
    const std::size_t end = bytes.find('\n');
    if (!file.ends_with(".json") || !bytes.starts_with(heading_mark) || end == std::string::npos) return std::nullopt;
    const Result<JsonFile> heading = read_json(std::string_view{bytes}.substr(0, end).substr(heading_mark.size()));
    if (!heading) return std::nullopt;
    const fs::file_time_type::duration age{time_now() - stamp_of(file).time};
    Rescue rescue{.source = std::string{heading->root["source"].text()},
                  .is_untitled = heading->root["untitled"].flag().value_or(false),
                  .text = bytes.substr(end + 1),
                  .file = file,
                  .seconds_old = std::chrono::duration<double>(age).count()};
    const std::string_view digits = heading->root["fingerprint"].text();
    std::from_chars(digits.data(), digits.data() + digits.size(), rescue.fingerprint);
    return rescue;
}

}  // namespace

Autosave::~Autosave() {
    if (lock_ < 0) return;
    remove_quietly(own_);
    ::close(lock_);
}

Result<void> Autosave::claim_folder() {
    if (lock_ >= 0) return {};
    std::error_code error;
    fs::create_directories(source::native(shared_), error);
    own_ = shared_ + "/XXXXXX";
    if (::mkdtemp(own_.data())) lock_ = lock_folder(own_);
    if (lock_ >= 0) return {};
    if (!error) error = {errno, std::generic_category()};
    return Error{ErrorCode::io, "cannot make a folder in \"" + shared_ + "\": " + error.message()};
}

Result<void> Autosave::keep(const Document& document, std::string_view source, bool is_untitled) {
    if (Result<void> claimed = claim_folder(); !claimed) return claimed;
    Kept& kept = kept_[document.path()];
    if (kept.revision == document.revision()) return {};
    if (kept.file.empty()) kept.file = own_ + '/' + std::to_string(document.revision()) + ".json";
    std::string heading = to_text(Json::object(
        {{"source", source}, {"untitled", is_untitled}, {"fingerprint", std::to_string(document.fingerprint())}}));
    std::erase(heading, '\n');
    Result<void> written = write_whole(kept.file, std::string{heading_mark} + heading + '\n' + document.text());
    if (written) kept.revision = document.revision();
    return written;
}

void Autosave::drop_all_but(std::span<const std::string> paths) {
    std::erase_if(kept_, [&](const auto& entry) {
        if (std::ranges::count(paths, entry.first) > 0) return false;
        remove_quietly(entry.second.file);
        return true;
    });
}

std::vector<Rescue> Autosave::orphans() const {
    std::vector<Rescue> found;
    for (const std::string& folder : entries_of(shared_)) {
        const int lock = lock_folder(folder);
        if (lock < 0) continue;
        for (const std::string& file : entries_of(folder)) {
            if (std::optional<Rescue> rescue = read_rescue(file)) found.push_back(std::move(*rescue));
        }
        ::close(lock);
    }
    std::ranges::sort(found, {}, &Rescue::seconds_old);
    return found;
}

void Autosave::discard(const Rescue& orphan) {
    remove_quietly(orphan.file);
    remove_quietly(folder_of(orphan.file));
}

}  // namespace wend::editor
