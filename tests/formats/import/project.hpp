#pragma once

#include <filesystem>
#include <random>

#include <gmock/gmock.h>

#include <wend/base/internal/files.hpp>
#include <wend/import/read_level.hpp>

#include "formats/source/messages.hpp"

namespace wend::source {

/// A folder of a test's own, in which to save maps and read them back.
class Project : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder); }

    void save(const std::string& name, std::string_view text) const {
        std::filesystem::create_directories(std::filesystem::path{folder + name}.parent_path());
        ASSERT_TRUE(write_file(folder + name, std::as_bytes(std::span{text})));
    }

    /// What was said is left in `said`, a line each.
    Reading read(const std::string& name, const ReadOptions& options = {}) {
        Diagnostics diagnostics{name};
        Reading reading = read_source(folder + name, options, diagnostics);
        said.clear();
        for (const std::string& line : messages(diagnostics)) said += line + '\n';
        return reading;
    }

    Level level_of(const std::string& name, std::string_view text, const ReadOptions& options = {}) {
        save(name, text);
        Reading reading = read(name, options);
        if (reading.levels.size() != 1) throw std::runtime_error{said};
        return std::move(reading.levels.front().level);
    }

    std::string refusal_of(const std::string& name, std::string_view text, const ReadOptions& options = {}) {
        save(name, text);
        EXPECT_TRUE(read(name, options).levels.empty());
        return said;
    }

    std::string folder = testing::TempDir() + "wend-" + std::to_string(std::random_device{}()) + "/";
    std::string said;
};

/// Whether two lists have the same points in any order, to within rounding.
inline testing::AssertionResult has_points(std::span<const Vec2> points, std::initializer_list<Vec2> expected) {
    const auto is_near = [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-9; };
    if (std::ranges::is_permutation(points, expected, is_near)) return testing::AssertionSuccess();
    testing::AssertionResult failure = testing::AssertionFailure();
    for (const Vec2 point : points) failure << point.x << "," << point.y << " ";
    return failure;
}

}  // namespace wend::source
