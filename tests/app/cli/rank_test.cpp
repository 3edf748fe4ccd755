#include "tests/app/cli/run_command.h"
#include "tests/app/io/plans/saving_fixture.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

class RankCommand : public SavingFixture {
protected:
    CommandResult import(const QByteArray& table, const QStringList& options) {
        EXPECT_TRUE(Files::write(table, folder.filePath("table.csv")));
        return runCommand(QStringList{"import", folder.filePath("table.csv"), "-o", path} +
                          options);
    }
};

TEST_F(RankCommand, RanksOneTeamAndListsApartWhoGaveTooLittle) {
    const QByteArray table = "Name;Class;Level;HP;Critical;Pierce\nWeak;sura "
                             "mn;99;12k;5;5\nStrong;sura mn;99;25k;40;30\nShy;ninja;99;lots;;\n";
    EXPECT_EQ(import(table, {"--team", "Us"}).status, 1);
    ASSERT_EQ(import(table, {"--team", "Us", "--skip-bad"}).status, 0);

    const Json answer = Json::parse(runCommand({"rank", path, "--team", "us", "--json"}).out);
    ASSERT_EQ(answer["members"].size(), 2U);
    const Json& best = answer["members"][0];
    EXPECT_EQ(best["name"], "Strong");
    EXPECT_GT(best["edge"], answer["members"][1]["edge"]);
    EXPECT_TRUE(metin2Rules().info().findStat(best["fix_first"].get<std::string>()));
    EXPECT_THAT(
        best["assumed"].get<std::vector<std::string>>(),
        testing::AllOf(testing::Contains("weapon"), testing::Not(testing::Contains("max_hp"))));
    EXPECT_EQ(answer["unranked"][0]["name"], "Shy");
    EXPECT_THAT(runCommand({"rank", path, "--team", "Them"}).errors,
                testing::HasSubstr("It has: Us."));
}

} // namespace
} // namespace yunque::test
