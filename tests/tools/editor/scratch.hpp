#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <thread>

#include <gmock/gmock.h>

#include <wend/editor/level/open_level.hpp>
#include <wend/space/casts.hpp>

namespace wend::editor {

inline void PrintTo(const Json& json, std::ostream* out) {
    *out << to_text(json);
}

inline Json json(std::string_view text) {
    return read_json(text)->root;
}

/// A folder that lasts for one test.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(folder_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(folder_); }

    std::string operator/(std::string_view name) const { return folder_ + '/' + std::string{name}; }

    /// Returns its path.
    std::string write(std::string_view name, std::string_view bytes) const {
        std::filesystem::create_directories(folder_of(*this / name));
        std::ofstream{*this / name, std::ios::binary} << bytes;
        return *this / name;
    }
    std::string read(std::string_view name) const { return read_whole(*this / name).value_or(""); }
    void copy_samples() const {
        std::filesystem::copy(WEND_ROOT "/levels", folder_, std::filesystem::copy_options::recursive);
    }

private:
    std::string folder_ = absolute_path(testing::TempDir() + "wend-" + std::to_string(std::random_device{}()));
};

inline const BakeReport& finish_baking(OpenLevel& level) {
    for (level.update(); level.is_baking(); level.update()) std::this_thread::sleep_for(std::chrono::milliseconds{1});
    return level.report();
}

}  // namespace wend::editor
