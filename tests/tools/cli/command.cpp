#include "command.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include <sys/wait.h>

namespace wend::cli {

const std::string_view house = R"({
  "agents": [{"name": "cat", "radius": 0.25}, {"name": "ox", "radius": 0.9}],
  "materials": [{"name": "glass", "blocks_sight": false, "sound_loss": 20}],
  "floors": [{
    "name": "ground",
    "outline": [[-10, 0], [10, 0], [10, 5], [-10, 5]],
    "walls": [{"line": [[0, 1], [0, 4]]}, {"line": [[0, 4], [0, 5]], "material": "glass"}],
    "doors": [{"name": "gate", "line": [[0, 0], [0, 1]]}],
    "areas": [{"kind": "water", "polygon": [[4, 0], [6, 0], [6, 5], [4, 5]], "cost": 3}],
    "markers": [{"name": "milk", "kind": "food", "at": [-8.5, 0.5]}, {"name": "fish", "kind": "food", "at": [2.5, 0.5]}]
  }, {
    "name": "attic",
    "outline": [[-10, 0], [-4, 0], [-4, 5], [-10, 5]]
  }],
  "links": [{"name": "ladder", "from": [-7.5, 2.5], "to": [-7.5, 2.5, "attic"], "cost": 5}],
  "accept": [{"code": "door-too-narrow", "agent": "ox", "optional": true}, {"code": "chokepoint", "optional": true}]
})";

Json Outcome::json() const {
    return Json::parse(out);
}

std::vector<Json> Outcome::lines() const {
    std::vector<Json> values;
    std::istringstream text{out};
    for (std::string line; std::getline(text, line);) values.push_back(Json::parse(line));
    return values;
}

void Command::SetUp() {
    scratch_ = testing::TempDir() + "wend-" + std::to_string(std::random_device{}());
    folder_ = scratch_ / "files";
    std::filesystem::create_directories(folder_);
    write("house.level.json", house);
}

void Command::TearDown() {
    std::filesystem::remove_all(scratch_);
}

Outcome Command::shell(const std::string& line) const {
    const int status = std::system(("cd '" + folder_.string() + "' && (" + line + ") >../out 2>../err").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

Outcome Command::wend(const std::string& arguments) const {
    return shell("'" WEND_COMMAND "' " + arguments);
}

Json Command::ask(const std::string& arguments) const {
    const Outcome outcome = wend(arguments + " --json");
    EXPECT_EQ(outcome.exit, 0) << arguments << '\n' << outcome.err;
    return outcome.json();
}

void Command::expect_refusal(const std::string& arguments, int exit, const std::string& message) const {
    SCOPED_TRACE(arguments);
    const Outcome outcome = wend(arguments);
    EXPECT_EQ(outcome.exit, exit);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::HasSubstr(message));
}

void Command::write(const std::string& name, std::string_view bytes) const {
    std::ofstream{folder_ / name, std::ios::binary} << bytes;
}

std::string Command::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream{folder_ / name, std::ios::binary}.rdbuf();
    return bytes.str();
}

std::vector<std::string> Command::files() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{folder_}) names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

void Baked::SetUp() {
    Command::SetUp();
    const Outcome outcome = wend("bake house.level.json");
    ASSERT_EQ(outcome.exit, 0) << outcome.err;
}

}  // namespace wend::cli
