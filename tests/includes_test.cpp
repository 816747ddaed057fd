// The rules of docs/architecture.md on who may include what.

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include <gmock/gmock.h>

namespace {

namespace fs = std::filesystem;
using Words = std::set<std::string>;

/// In order: each may include only itself and those before it.
const std::vector<std::string> runtime_modules{"base",   "baked", "core",   "space", "nav",
                                               "motion", "sense", "decide", "act",   "world"};

/// Those of Wend's modules that a folder may include. With none given, any.
std::map<std::string, Words> allowed_modules() {
    std::map<std::string, Words> allowed;
    Words so_far;
    for (const std::string& module : runtime_modules) {
        so_far.insert(module);
        allowed[(so_far.size() <= 2 ? "formats/" : "runtime/") + module] = so_far;
    }
    allowed["runtime/decide"] = {"base", "baked", "core", "decide"};
    allowed["formats/source"] = {"base", "baked", "source"};
    allowed["formats/import"] = {"base", "baked", "source", "import"};
    allowed["formats/record"] = {"base", "baked", "source", "import", "record"};
    so_far.insert("wend.hpp");
    allowed["examples"] = allowed["runtime/wend.hpp"] = allowed["tools/sandbox"] = so_far;
    allowed["tools/sandbox"].insert("sandbox");
    so_far.insert({"source", "import", "bake"});
    allowed["tools/bake"] = so_far;
    return allowed;
}

/// What is wrong with a file's including something, as it is written with its brackets or quotes; or nothing.
std::string objection(const fs::path& file, const std::string& included) {
    static const std::map<std::string, Words> allowed = allowed_modules();
    const std::string top = file.begin()->string();
    const std::string folder = top == "examples" ? top : top + '/' + std::next(file.begin())->string();
    const fs::path header = included.substr(1, included.size() - 2);
    const auto is_internal = [](const fs::path& path) {
        return path.generic_string().find("internal/") != std::string::npos;
    };
    const bool is_linked_by_games = top == "runtime" || folder == "formats/base" || folder == "formats/baked";
    const bool is_public = is_linked_by_games && file.extension() == ".hpp" && !is_internal(file);

    if (is_internal(header) && (is_public || folder == "tools/sandbox" || folder == "examples"))
        return "that is internal";
    if (included[0] == '"') {
        const std::string target = (file.parent_path() / header).lexically_normal().generic_string();
        return target.starts_with(folder + '/') ? "" : "that is another module's; name it as <wend/...>";
    }
    if (*header.begin() == "wend") {
        const auto rule = allowed.find(folder);
        return rule == allowed.end() || rule->second.contains(std::next(header.begin())->string()) ? ""
                                                                                                   : "that comes later";
    }
    const bool is_standard = !header.has_extension();
    const bool is_of_the_platform =
        Words{"io.h", "unistd.h", "immintrin.h", "emmintrin.h", "arm_neon.h"}.contains(header.string());
    const bool is_for_the_file = folder == "formats/baked" && (*header.begin() == "cereal" || header == "xxhash.h");
    return !is_linked_by_games || is_standard || (!is_public && (is_of_the_platform || is_for_the_file))
               ? ""
               : "games would need that library";
}

TEST(Includes, RunFromToolsToRuntimeToFormats) {
    std::size_t count = 0;
    for (const char* top : {"formats", "runtime", "tools", "examples"}) {
        for (const fs::path& file : fs::recursive_directory_iterator{fs::path{WEND_ROOT} / top}) {
            if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
            std::ifstream text{file};
            for (std::string word, included; text >> word;) {
                if (word != "#include" || !(text >> included)) continue;
                EXPECT_EQ(objection(file.lexically_relative(WEND_ROOT), included), "")
                    << file << " includes " << included;
                ++count;
            }
        }
    }
    EXPECT_GT(count, 1000U);
}

TEST(Includes, EachRuleCanBeBroken) {
    for (const auto& [file, included] : std::initializer_list<std::pair<const char*, const char*>>{
             {"formats/import/ldtk.cpp", "<wend/core/random.hpp>"},
             {"runtime/nav/path.cpp", "<wend/motion/body.hpp>"},
             {"runtime/nav/path.cpp", "\"../motion/body.hpp\""},
             {"runtime/decide/brain.cpp", "<wend/space/level.hpp>"},
             {"runtime/world/world.cpp", "<wend/source/level.hpp>"},
             {"runtime/space/level.cpp", "<fmt/core.h>"},
             {"runtime/nav/path.hpp", "\"internal/rules.hpp\""},
             {"formats/baked/catalog.hpp", "<cereal/cereal.hpp>"},
             {"tools/sandbox/game.cpp", "<wend/nav/internal/rules.hpp>"}}) {
        EXPECT_NE(objection(file, included), "") << file << " includes " << included;
    }
}

}  // namespace
