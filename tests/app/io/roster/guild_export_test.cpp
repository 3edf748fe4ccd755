#include "app/io/plans/built_in_plans.h"
#include "app/io/roster/guild_export.h"
#include "core/analysis/resolved_matchup.h"
#include "core/sheets/make_sheet.h"
#include "tests/app/io/full_build.h"
#include "tests/app/io/roster/guild_support.h"
#include "tests/app/text/speaking.h"

#include <array>
#include <cmath>

namespace yunque::test {
namespace {

Grid tableOf(const Plan& plan) {
    const RuleSet& rules = ruleSet(plan.ruleSet);
    return guildTable(plan, rules, Glossary(rules.info()));
}

/// The first character against the last and back, with every attack, and the HP at stake.
std::vector<double> matchupsOf(const Plan& plan) {
    const RuleSet& rules = ruleSet(plan.ruleSet);
    const std::array ends{&plan.characters.front(), &plan.characters.back()};
    std::vector<double> figures{totalOf(plan, 0, maxHpStat)};
    for (const int side : {0, 1}) {
        for (const AttackInfo& attack : attacksOf(rules.info(), *ends[side])) {
            // A skill's share of a typed range is estimated from the pieces, which a table lacks.
            if (!rules.info().setFigures.empty() && attack.id != normalAttack) {
                continue;
            }

            const ResolvedMatchup resolved = resolveMatchup(plan, {.attacker = ends[side]->name,
                                                                   .target = ends[1 - side]->name,
                                                                   .attack = attack.id,
                                                                   .roll = Roll::Max});
            for (const HitSummary& hit : rules.summaries(resolved.matchup)) {
                figures.push_back(hit.damage.mean);
            }
        }
    }
    return figures;
}

void expectRoundTrip(const Plan& plan, bool asWorkbook, const QString& language) {
    QByteArray bytes;
    {
        const Speaking speaking(language);
        bytes =
            asWorkbook ? GridFile::toXlsx(tableOf(plan)).value() : GridFile::toCsv(tableOf(plan));
    }
    const Plan copy = merged({plan.ruleSet}, bytes);
    ASSERT_EQ(copy.characters.size(), plan.characters.size());
    EXPECT_EQ(matchupsOf(copy), matchupsOf(plan));
    EXPECT_EQ(copy.characters.front().rotation, plan.characters.front().rotation);
    EXPECT_TRUE(merged(plan, bytes) == plan);
    EXPECT_TRUE(merged(copy, bytes) == copy);
}

/// Takes some gear off, and pins a few totals.
void roughen(const RuleSet& rules, Character& character, std::mt19937& random) {
    if (random() % 2 == 0) {
        std::erase_if(character.gearSets[0].items, [&](const auto&) { return random() % 3 == 0; });
    }
    if (random() % 2 == 0) {
        character.items[0].catalogId.clear();
        character.items[0].name = "=mía (vieja)";
    }
    if (!character.branch.empty() && random() % 2 == 0) {
        character.rotation.emplace();
        for (const AttackInfo& attack : attacksOf(rules.info(), character)) {
            if (!attack.classId.empty() && random() % 3 == 0) {
                character.rotation->push_back(attack.id);
            }
        }
    }
    const Totals totals = makeSheet(rules, character).fighter.totals;
    for (StatIndex stat = 0; stat < totals.size(); ++stat) {
        const StatInfo& info = rules.info().stats[stat];
        if (info.role != StatRole::Figure && random() % 12 == 0) {
            character.pinned[info.id] = std::trunc(totals[stat]) + anyUpTo(random, 9);
        }
    }
}

class GuildExport : public testing::TestWithParam<std::string> {};

TEST_P(GuildExport, AnyPlanImportsBackToTheSameMatchupsAndIntoItselfAsNoChange) {
    const RuleSet& rules = ruleSet(GetParam());
    const std::vector<Character> rivals = typicalRivals(rules.info(), Glossary(rules.info()));
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Plan plan{GetParam()};
        for (int count = 0; count < 2; ++count) {
            roughen(rules, plan.characters.emplace_back(fullBuild(rules.info(), random)), random);
        }
        if (!rules.info().playersFight || seed % 3 == 0) {
            plan.characters.push_back(rivals[random() % rivals.size()]);
        }
        expectRoundTrip(plan, seed % 2 == 0, seed % 4 < 2 ? "es" : "en");
    }
}

TEST_P(GuildExport, TheExamplesImportBack) {
    const GameInfo& game = ruleSet(GetParam()).info();
    for (const Example& example : examplesOf(game, Glossary(game))) {
        SCOPED_TRACE(example.path.toStdString());
        Plan plan = loadExample(example, Glossary(game));
        const std::size_t rows = tableOf(plan).size();
        std::erase_if(plan.characters, [&](const Character& one) { return isMonster(game, one); });
        EXPECT_EQ(rows, plan.characters.size() + 1);
        expectRoundTrip(plan, false, "es");
    }
}

TEST_P(GuildExport, TheBlankTemplateHasOnlyHeadingsThatAreUnderstood) {
    const RuleSet& rules = ruleSet(GetParam());
    const Grid blank = blankTemplate(rules, Glossary(rules.info()));
    const GuildImport import = importInto({GetParam()}, {{"", GridFile::toCsv(blank)}});
    EXPECT_GT(import.headings().size(), 10U);
    EXPECT_THAT(import.headings(),
                testing::Each(testing::Field(&ImportHeading::state, ImportHeading::State::Mapped)));
}

INSTANTIATE_TEST_SUITE_P(EachGame, GuildExport, testing::ValuesIn(ruleSetIds()));

TEST(GuildTable, HasOnlyTheColumnsThatSomeMemberNeeds) {
    EXPECT_EQ(GridFile::toClipboard(tableOf(planOf(duelJson(R"({"stats": {"dex": 0}})")))),
              "Name\tClass\tLevel\tDexterity\tFill in "
              "blanks\nA\tWarrior\t100\t0\tNo\nB\tNinja\t100\t\tNo\n");
}

} // namespace
} // namespace yunque::test
