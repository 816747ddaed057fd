#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace wend::cli {

using Json = nlohmann::json;

/// Two rooms, 10 by 5 each, with a door at the top of the wall between them and a window at the bottom. Water lies
/// across the east room, and a ladder leads from the west room to the attic.
extern const std::string_view house;

struct Outcome {
    int exit = -1;
    std::string out;
    std::string err;

    /// Standard output as one JSON value, or as one to a line.
    Json json() const;
    std::vector<Json> lines() const;
};

/// Runs programs in a folder of its own, which starts with `house` as house.level.json.
class Command : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Outcome shell(const std::string& line) const;
    Outcome wend(const std::string& arguments) const;
    /// The JSON that `wend ARGUMENTS --json` prints. The test fails unless that succeeds.
    Json ask(const std::string& arguments) const;
    /// Expects that exit code, nothing on standard output, and `message` within standard error.
    void expect_refusal(const std::string& arguments, int exit, const std::string& message) const;

    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    std::vector<std::string> files() const;

private:
    std::filesystem::path scratch_;
    std::filesystem::path folder_;
};

/// Likewise, with house.wend baked.
class Baked : public Command {
protected:
    void SetUp() override;
};

}  // namespace wend::cli
