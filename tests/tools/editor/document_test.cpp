#include <wend/editor/document/preferences.hpp>

#include "scratch.hpp"

namespace wend::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Documents : public testing::Test {
protected:
    void set(double number) { document.apply({"Set", document.root().with("n", number)}); }

    Scratch scratch;
    Document document = *Document::open(scratch.write("a.json", R"({"n": 1})"));
};

TEST_F(Documents, ADragIsOneStepAndCanBeAbandoned) {
    for (const double number : {2., 3., 4.}) document.revise({"Drag", document.root().with("n", number)});
    document.settle();
    document.revise({"Another", document.root().with("n", 9.)});
    document.abandon();
    EXPECT_EQ(document.text(), R"({"n": 4})");
    EXPECT_EQ(document.undo_label(), "Drag");
    EXPECT_TRUE(document.undo());
    EXPECT_FALSE(document.is_modified());
    EXPECT_FALSE(document.undo());
}

TEST_F(Documents, AnEditThatChangesNothingKeepsTheRedo) {
    set(2);
    document.undo();
    set(1);
    EXPECT_TRUE(document.redo());
    EXPECT_EQ(document.text(), R"({"n": 2})");
}

TEST_F(Documents, NoticesAChangeOnDiskButNotATouch) {
    set(2);
    scratch.write("a.json", R"({"n": 1})");
    EXPECT_EQ(document.look_at_disk(), Document::Disk::as_we_left_it);
    scratch.write("a.json", R"({"n": 77})");
    EXPECT_EQ(document.look_at_disk(), Document::Disk::changed);
    ASSERT_TRUE(document.reload());
    EXPECT_EQ(document.text(), R"({"n": 77})");
    document.undo();
    EXPECT_EQ(document.text(), R"({"n": 2})") << "a reload loses nothing";

    document.redo();
    std::filesystem::remove(document.path());
    EXPECT_EQ(document.look_at_disk(), Document::Disk::removed);
    EXPECT_TRUE(document.is_modified());
}

TEST_F(Documents, ASaveThatFailsLeavesBothTheFileAndTheWork) {
    set(2);
    std::filesystem::permissions(document.path(), std::filesystem::perms::owner_read);
    EXPECT_THAT(document.save().error().message, HasSubstr("read-only"));
    EXPECT_FALSE(document.save_as(scratch / "no such folder/b.json"));
    EXPECT_EQ(scratch.read("a.json"), R"({"n": 1})");
    EXPECT_EQ(document.path(), scratch / "a.json");
    EXPECT_TRUE(document.is_modified());
}

TEST_F(Documents, OnlyTheAutosavesOfTheDeadAreOffered) {
    const Autosave other{scratch / "state"};
    set(2);
    {
        Autosave own{scratch / "state"};
        ASSERT_TRUE(own.keep(document, document.path(), false));
        EXPECT_THAT(other.orphans(), IsEmpty());
    }
    const std::vector<Rescue> rescues = other.orphans();
    ASSERT_EQ(rescues.size(), 1U);
    EXPECT_EQ(rescues[0].source, document.path());

    scratch.write("a.json", R"({"n": 77})");
    Document later = *Document::open(document.path());
    ASSERT_TRUE(later.recover(rescues[0].text, rescues[0].fingerprint));
    EXPECT_EQ(later.text(), R"({"n": 2})");
    EXPECT_EQ(later.look_at_disk(), Document::Disk::changed) << "the autosave is of an older file";
    Autosave::discard(rescues[0]);
    EXPECT_THAT(other.orphans(), IsEmpty());
}

TEST_F(Documents, PreferencesOutlastTheEditorAndADamagedFile) {
    const std::string path = scratch.write("editor.json", "{damaged");
    for (const char* file : {"a", "b", "a"}) Preferences{path}.add_recent(file);
    EXPECT_THAT(Preferences{path}.recent(), ElementsAre("a", "b"));
}

}  // namespace
}  // namespace wend::editor
