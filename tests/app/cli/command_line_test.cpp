#include "app/io/files.h"
#include "app/text/strings.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/fighters.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <sstream>

namespace yunque::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

CommandResult runOn(const Json& plan, const QString& command, const QStringList& arguments) {
    const QTemporaryDir folder;
    EXPECT_TRUE(Files::write(QByteArray::fromStdString(plan.dump()), folder.filePath("plan")));

    return runCommand(QStringList{command, folder.filePath("plan")} + arguments);
}

CommandResult run(const QString& line) {
    const Json plan =
        Json::parse(readSource("resources/games/metin2/examples/2-guide_normal_hit.yunque"));
    return runOn(plan, line.section(' ', 0, 0),
                 line.section(' ', 1).split(' ', Qt::SkipEmptyParts));
}

void expectCase(const Json& one) {
    QStringList arguments{"--json"};
    for (const Json& argument : one["args"]) {
        arguments << qs(argument.get<std::string>());
    }
    const Json got = Json::parse(runOn(one["plan"], "hit", arguments).out);
    const Json& expected = one["expect"];

    EXPECT_NEAR(got["mean"], expected["mean"], 1e-8);
    EXPECT_EQ(got["min"], expected["min"]);
    EXPECT_EQ(got["max"], expected["max"]);
    ASSERT_EQ(got["distribution"].size(), expected["values"]);

    const Json distribution = expected.value("distribution", Json::array());
    for (std::size_t i = 0; i < distribution.size(); ++i) {
        EXPECT_EQ(got["distribution"][i][0], distribution[i][0]);
        EXPECT_NEAR(got["distribution"][i][1], distribution[i][1], 1e-12);
    }
}

TEST(CommandLine, GivesEveryCaseItsExactResult) {
    int number = 0;
    for (const std::string game : {"metin2", "pso2", "mu"}) {
        std::istringstream cases(readSource("tests/data/" + game + ".jsonl"));
        for (std::string line; std::getline(cases, line);) {
            SCOPED_TRACE(++number);
            expectCase(Json::parse(line));
        }
    }
    EXPECT_EQ(number, 94 + 48 + 44);
}

TEST(CommandLine, PrintsTablesInTheUsersLanguage) {
    const QString hit = "hit --attacker Warrior --target Ninja --roll mid";
    EXPECT_THAT(run(hit).out, ContainsRegex("Warrior resistance +746 +877 − 877 × 15"));
    EXPECT_THAT(run(hit + " --lang es").out, ContainsRegex("Daño esperado +272\n"));
    EXPECT_THAT(run("stats --character Ninja").out, ContainsRegex("Effective defence +464\n"));
    EXPECT_THAT(run("sweep --attacker Warrior --target Ninja --roll mid --vary "
                    "target.resist_warrior=0:15:15")
                    .out,
                ContainsRegex("400 +400 +400 +400\n"));
}

TEST(CommandLine, KeepsJsonNumbersOutOfTheLocale) {
    const Json english = Json::parse(run("hit --attacker Warrior --target Ninja --json").out);
    const Json spanish =
        Json::parse(run("hit --attacker Warrior --target Ninja --json --lang es").out);
    EXPECT_EQ(english["steps"], spanish["steps"]);
    EXPECT_EQ(english["mean"], spanish["mean"]);
    EXPECT_THAT(spanish["flags"][0]["message"].get<std::string>(), HasSubstr("Destreza"));
}

TEST(CommandLine, WarnsOfWhatWasNotCounted) {
    const CommandResult result =
        runOn(duelJson(R"({"stats": {"luck": 1}})"), "stats", {"--character", "A", "--json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.errors, HasSubstr("luck"));
    EXPECT_EQ(Json::parse(result.out)["flags"][0]["kind"], "unknown");
}

void expectFailure(const QString& line, int status, const std::string& named) {
    const CommandResult result = run(line);
    EXPECT_EQ(result.status, status) << line.toStdString();
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.errors, HasSubstr(named));
}

TEST(CommandLine, ExitsWith1AndNamesBadInput) {
    const QString matchup = " --attacker Warrior --target Ninja ";
    expectFailure("stats --character Nadie", 1, "“Nadie”");
    expectFailure("hit" + matchup + "--attack kick", 1, "“kick”");
    expectFailure("hit" + matchup + "--with raining=true", 1, "“raining”");
    expectFailure("sweep" + matchup + "--vary target.luck=0:1:1", 1, "“luck”");
    expectFailure("sweep" + matchup + "--vary attacker.weapon_min=150:200:50", 1, "weapon_min");
}

TEST(CommandLine, ExitsWith2AndNamesBadUsage) {
    expectFailure("smash", 2, "“smash”");
    expectFailure("hit --attacker Warrior", 2, "--target");
    expectFailure("stats --character Ninja --frobnicate", 2, "frobnicate");
    expectFailure("stats --character Ninja --roll mid", 2, "--roll");
    expectFailure("hit --attacker Warrior --target Ninja --roll best", 2, "“best”");
    expectFailure("sweep --attacker Warrior --target Ninja --vary dex", 2, "“dex”");
    expectFailure("stats --character Ninja -o out", 2, "take --output");
    expectFailure("import -o -", 2, "“-”");
    expectFailure("item --ruleset mu-jewel --names item_names.txt", 2, "needs --catalog");
}

CommandResult runFight(const QString& command, const QString& options) {
    return runOn(workedJson("warrior", "blade"), command,
                 ("--attacker warrior --target blade " + options).split(' ', Qt::SkipEmptyParts));
}

TEST(CommandLine, AFightSaysWhoWinsAndWhyASkillIsNotUsed) {
    const std::string table = runFight("fight", "--potions 0").out;
    EXPECT_THAT(table, ContainsRegex("Chance to win +11"));
    EXPECT_THAT(table, ContainsRegex("Sword Spin.*Normal hits do more"));
    EXPECT_NEAR(Json::parse(runFight("fight", "--potions 0 --json").out)["win"], 0.110421, 5e-7);
    EXPECT_EQ(Json::parse(runFight("fight", "--json").out)["potions"], 7);
    EXPECT_THAT(runFight("fight", "--attack dash").out, HasSubstr("choosing Dash changes nothing"));
    EXPECT_EQ(runFight("fight", "--potions 7.5").status, 2);
}

TEST(CommandLine, AdviceGoesByWholeFightsUnlessAnAttackIsNamed) {
    const auto answer = [](const char* command, const QString& options) {
        return Json::parse(runFight(command, options + " --json").out);
    };
    EXPECT_NEAR(answer("weights", "")["score"], 3591.52, 0.005);
    EXPECT_NEAR(answer("optimize", "--goal survival")["results"][0]["score"], 7.145, 0.0005);
    EXPECT_EQ(answer("weights", "--attack normal")["score"], answer("hit", "")["mean"]);
    EXPECT_NEAR(
        answer("sweep", "--attack rotation --vary target.block=15:20:5")["points"][0]["edge"],
        1.6039, 0.00005);
    EXPECT_THAT(runFight("weights", "").out, ContainsRegex("Attack speed.*Helmet, Shoes"));
}

TEST(CommandLine, RotationIsRefusedWhereThereIsNoWholeFight) {
    EXPECT_THAT(runFight("hit", "--attack rotation").errors, HasSubstr("this needs one attack"));
    const CommandResult pso2 = runOn(pso2Json(), "fight", {"--attacker", "A", "--target", "B"});
    EXPECT_EQ(pso2.status, 1);
    EXPECT_THAT(pso2.errors, HasSubstr("no whole fights"));
    EXPECT_THAT(runOn(pso2Json(), "matrix", {"--attack", "rotation"}).errors,
                HasSubstr("no whole fights"));
}

} // namespace
} // namespace yunque::test
