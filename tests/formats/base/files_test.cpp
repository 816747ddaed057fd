#include <filesystem>

#include <gmock/gmock.h>

#include <wend/base/internal/files.hpp>

namespace wend {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override { fs::remove_all(folder); }

    fs::path folder = fs::path{testing::TempDir()} / testing::UnitTest::GetInstance()->current_test_info()->name();
    std::string file = (folder / "关卡 1.wend").string();
    std::vector<std::byte> bytes{std::byte{1}, std::byte{0}, std::byte{13}};
};

TEST_F(Files, AreReplacedWholeAndLeaveNothingBeside) {
    ASSERT_TRUE(write_file(file, std::vector<std::byte>(100)));
    ASSERT_TRUE(write_file(file, bytes));
    EXPECT_THAT(*read_file(file, 3), testing::ElementsAreArray(bytes));
    EXPECT_EQ(std::distance(fs::directory_iterator{folder}, {}), 1);
}

TEST_F(Files, PastTheLimitAreRefused) {
    ASSERT_TRUE(write_file(file, bytes));
    EXPECT_THAT(read_file(file, 2).error().message, testing::HasSubstr("the limit is 2"));
}

TEST_F(Files, ThatCannotBeWrittenLeaveNothingBeside) {
    fs::create_directories(fs::path{file} / "inside");
    EXPECT_THAT(write_file(file, bytes).error().message, testing::HasSubstr("关卡 1.wend"));
    EXPECT_EQ(std::distance(fs::directory_iterator{folder}, {}), 1);
}

}  // namespace
}  // namespace wend
