#include "seat.hpp"

namespace wend::editor {
namespace {

/// wend-editor itself, known only by its window's title and the files that it writes.
class EditorProgram : public testing::Test {
protected:
    EditorProgram() { setenv("XDG_STATE_HOME", (scratch / "state").c_str(), 1); }

    /// Waits for the window to have that title, which is a pattern.
    static void find_window(const std::string& title) {
        SCOPED_TRACE(title);
        xdotool({"search", "--sync", "--name", title, "windowfocus", "--sync"});
    }

    std::size_t autosaves() const {
        std::error_code none;
        return static_cast<std::size_t>(
            std::ranges::count(std::filesystem::recursive_directory_iterator{scratch / "state/wend/autosave", none},
                               ".json", [](const auto& entry) { return entry.path().extension(); }));
    }

    Scratch scratch;
};

TEST_F(EditorProgram, RecoversAnEditAfterItIsKilled) {
    const test::Display display{1280, 800};
    const std::string level = "{\n  // mine\n  \"floors\": [{\"outline\": [[0, 0], [9, 0], [9, 9], [0, 9]]}]\n}\n";
    test::Process first{{WEND_EDITOR, scratch.write("a.level.json", level)}};
    find_window("^a.level.json - Wend");
    xdotool({"key", "m", "mousemove", "600", "350", "click", "1"});
    for (int i = 0; i < 6000 && autosaves() == 0; ++i) std::this_thread::sleep_for(std::chrono::milliseconds{10});
    first.kill();
    EXPECT_EQ(scratch.read("a.level.json"), level);

    test::Process second{{WEND_EDITOR}};
    find_window("^New level - Wend");
    xdotool({"key", "Return"});
    find_window("^a.level.json \\* - Wend");
    xdotool({"key", "ctrl+s"});
    find_window("^a.level.json - Wend");
    xdotool({"key", "ctrl+q"});
    EXPECT_EQ(second.wait(), 0);
    EXPECT_THAT(scratch.read("a.level.json"),
                testing::AllOf(testing::HasSubstr("// mine"), testing::HasSubstr(R"({"name": "marker", "at": [)")));
    EXPECT_EQ(autosaves(), 0U);
}

TEST_F(EditorProgram, WithNoDisplaySaysSoAndExitsWithOne) {
    const auto run = [&](const std::string& arguments) {
        return test::Process(
                   {"sh", "-c",
                    "unset DISPLAY WAYLAND_DISPLAY; '" WEND_EDITOR "' " + arguments + " 2>'" + scratch / "err'"})
            .wait();
    };
    EXPECT_EQ(run(""), 1);
    EXPECT_THAT(scratch.read("err"), testing::HasSubstr("there is no display"));
    EXPECT_EQ(run("--scale 0"), 2);
    EXPECT_EQ(run("--help"), 0);
}

}  // namespace
}  // namespace wend::editor
