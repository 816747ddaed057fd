#include <wend/editor/brain/open_brain.hpp>

#include "scratch.hpp"

namespace wend::editor {
namespace {

/// Over every page. Returns how many cards there are.
std::size_t expect_no_overlap(OpenBrain& brain) {
    std::size_t count = 0;
    for (const Element* page : brain.view().pages()) {
        const std::vector<Card> cards = diagram_of(brain.view(), *page).cards;
        count += cards.size();
        for (std::size_t i = 0; i < cards.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j)
                EXPECT_FALSE(cards[i].box.overlaps(cards[j].box))
                    << brain.source() << ": " << cards[i].title << " and " << cards[j].title;
        }
    }
    return count;
}

std::size_t cards_in_folder(const std::filesystem::path& folder, std::string_view ending) {
    std::size_t cards = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (!entry.path().string().ends_with(ending)) continue;
        if (Result<OpenBrain> brain = OpenBrain::open(entry.path().string())) cards += expect_no_overlap(*brain);
    }
    return cards;
}

TEST(Diagrams, NoTwoCardsOfASampleBrainOverlap) {
    EXPECT_GT(cards_in_folder(WEND_ROOT "/levels", ".brain.json"), 100U);
}

TEST(Diagrams, NoTwoCardsOfAnImportedTreeOverlap) {
    const std::filesystem::path folder = WEND_ROOT "/../shared/data/btxml";
    if (!exists(folder)) GTEST_SKIP() << "there is no " << folder;
    EXPECT_GT(cards_in_folder(folder / "groot-v3", ".xml"), 10U);
    const std::size_t cards = cards_in_folder(folder, ".xml");
    EXPECT_GT(cards, 250U);
    std::printf("%zu cards\n", cards);
}

TEST(Diagrams, ACollapsedBranchOpensWhenSomethingInItIsShown) {
    const Scratch scratch;
    OpenBrain brain = *OpenBrain::open(scratch.write("a.brain.json", R"({"root": ["idle", ["has_target", "flee"]]})"));
    const Address branch = Address{} / "root" / 1;
    brain.toggle_fold(branch);
    EXPECT_EQ(brain.diagram().cards.size(), 3U);
    brain.reveal(branch / 1);
    EXPECT_EQ(brain.diagram().cards.size(), 5U);
}

}  // namespace
}  // namespace wend::editor
