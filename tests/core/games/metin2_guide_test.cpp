// Every worked figure of the Paraíso server's guide, on the examples that ship with the program.
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

#include <tuple>

namespace yunque::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

class GuideExample {
public:
    explicit GuideExample(const std::string& name) : m_plan(example(name)) {}

    GuideExample& attacker(const std::string& stat, double value) { return set(0, stat, value); }
    GuideExample& target(const std::string& stat, double value) { return set(1, stat, value); }

    GuideExample& with(const std::string& key) {
        m_plan.view->matchup.situation[key] = "true";
        return *this;
    }

    ResolvedMatchup resolved() const { return resolveMatchup(m_plan, m_plan.view->matchup); }
    HitReport report(const std::vector<std::string>& chances = {}) const {
        return reportHit(resolved(), {.chances = chances});
    }
    std::vector<double> figures(const std::vector<std::string>& chances = {}) const {
        return figuresOf(report(chances).steps);
    }
    Step step(const std::string& id) const {
        const HitReport hit = report();
        return *findBy(hit.steps, &Step::id, id);
    }

private:
    GuideExample& set(std::size_t character, const std::string& stat, double value) {
        m_plan.characters[character].stats[stat] = value;
        return *this;
    }

    Plan m_plan;
};

GuideExample warrior() {
    return GuideExample("2-guide_normal_hit");
}

GuideExample ninja() {
    return GuideExample("3-guide_ambush");
}

GuideExample sura() {
    return GuideExample("4-guide_dark_strike");
}

TEST(Metin2Guide, WarriorHasItsAttackValueAndAccuracy) {
    EXPECT_EQ(totalOf(warrior().resolved().attacker, "total_attack"), 490);
    EXPECT_EQ(totalOf(warrior().resolved().target, "total_defense"), 464);

    const Step rating = warrior().step("rating");
    EXPECT_THAT(rating.working.numbers,
                ElementsAre(DoubleNear(0.9433, 5e-5), DoubleNear(0.3, 5e-5)));
    EXPECT_NEAR(rating.result, 0.6433, 5e-5);
}

TEST(Metin2Guide, WarriorsPlainHitPassesThroughEachFigure) {
    EXPECT_THAT(warrior().figures(),
                ElementsAre(170, 490 + 340 - 200, 665, 798, 877, 746, 282, 253, 303, 272));
    EXPECT_EQ(warrior().report().first.mean, 272);
}

TEST(Metin2Guide, WarriorsCriticalAndPierce) {
    const auto lastThree = [](const std::vector<std::string>& chances) {
        const std::vector<double> figures = warrior().figures(chances);
        return std::vector(figures.end() - 3, figures.end());
    };
    EXPECT_THAT(lastThree({"critical"}), ElementsAre(506, 607, 546));
    EXPECT_THAT(lastThree({"pierce"}), ElementsAre(253 + 464, 860, 774));
    EXPECT_THAT(lastThree({"critical", "pierce"}), ElementsAre(506 + 464, 1164, 1047));

    const Distribution expected{{272, 0.25}, {546, 0.25}, {774, 0.25}, {1047, 0.25}};
    EXPECT_EQ(warrior().attacker("critical", 50).attacker("pierce", 50).report().hits[0].damage,
              expected);
}

TEST(Metin2Guide, WarriorOnAForeignMapAndWithoutClassResistance) {
    EXPECT_EQ(warrior().with("foreign_map").report().first.mean, 244);
    EXPECT_EQ(warrior().target("resist_warrior", 0).report().first.mean, 400);
}

TEST(Metin2Guide, AmbushPassesThroughEachFigure) {
    EXPECT_EQ(totalOf(ninja().resolved().attacker, "total_attack"), 410);
    EXPECT_EQ(ninja().step("skill_power").result, 1.25);
    EXPECT_THAT(ninja().figures(),
                ElementsAre(115, 440, 581, 697, 766, 3565, 7130, 6417, 5917, 6508, 5857));
    EXPECT_THAT(ninja().target("resist_ninja", 50).figures(),
                ElementsAre(115, 440, 581, 697, 766, 383, 2607, 5214, 4692, 4192, 4611, 4149));
}

TEST(Metin2Guide, DarkStrikePassesThroughEachFigure) {
    EXPECT_NEAR(sura().step("rating").result, 0.5767, 5e-5);
    EXPECT_THAT(sura().target("resist_sura", 0).figures(),
                ElementsAre(100, 2391, 2869, 2295, 2524, 2271));
    EXPECT_THAT(sura().figures(), ElementsAre(100, 2391, 2869, 2009, 1607, 1767, 1590));
    EXPECT_THAT(sura().target("resist_sura", 50).figures(),
                ElementsAre(100, 2391, 2869, 1435, 1148, 1262, 1135));
}

TEST(Metin2Guide, ClassResistanceComesBeforeDefence) {
    const auto against = [](int resistance) {
        return reportHit(duel(
            R"({"class": "ninja", "stats": {"party_attack": 800}, "pinned": {"total_attack": 200}})",
            R"({"pinned": {"total_defense": 500, "resist_ninja": )" + std::to_string(resistance) +
                "}}"));
    };
    for (const auto& [resistance, attack, damage] :
         {std::tuple{0, 1000, 500}, {10, 900, 400}, {20, 800, 300}, {30, 700, 200}}) {
        const HitReport report = against(resistance);
        EXPECT_EQ(findBy(report.steps, &Step::id, "resist_ninja")->result, attack);
        EXPECT_EQ(report.first.mean, damage);
    }

    const HitReport floored = against(50);
    EXPECT_EQ(findBy(floored.steps, &Step::id, "resist_ninja")->result, 500);
    EXPECT_EQ(floored.hits[0].damage,
              (Distribution{{1, 0.2}, {2, 0.2}, {3, 0.2}, {4, 0.2}, {5, 0.2}}));
}

TEST(Metin2Guide, SkillsCutCriticalAndPierce) {
    const std::map<int, int> onSkill{{10, 5},  {20, 7},  {30, 10}, {40, 12},
                                     {50, 15}, {60, 17}, {80, 22}, {100, 27}};
    for (const char* stat : {"critical", "pierce"}) {
        for (const auto& [worn, chance] : onSkill) {
            EXPECT_EQ(warrior().attacker(stat, worn).step(stat).chance, worn / 100.0);
            EXPECT_EQ(sura().attacker(stat, worn).step(stat).chance, chance / 100.0);
        }
    }
}

TEST(Metin2Guide, ResistancesMultiply) {
    const double bare =
        sura().target("resist_sura", 0).target("resist_skill", 0).report().first.mean;
    const double both =
        sura().target("resist_sura", 20).target("resist_skill", 20).report().first.mean;
    EXPECT_NEAR(both / bare, 0.64, 0.001);
}

TEST(Metin2Guide, AccuracyPeaksAt83DexterityOnLevel105) {
    const auto accuracy = [](int dexterity) {
        const ResolvedMatchup resolved =
            duel(R"({"level": 105, "stats": {"dex": )" + std::to_string(dexterity) + "}}", "{}");
        return reportHit(resolved).steps.front().working.numbers.front();
    };
    EXPECT_LT(accuracy(82), 1);
    EXPECT_EQ(accuracy(83), 1);
    EXPECT_EQ(sheetOf(R"({"level": 105, "stats": {"dex": 90}})").flags.at(0).limit, 83);
}

TEST(Metin2Guide, AccuracyAndEvasionStartWhereItSays) {
    EXPECT_THAT(reportHit(duel(R"({"level": 1})", "{}")).steps.front().working.numbers,
                ElementsAre(DoubleNear(0.70, 5e-4), DoubleNear(0.016, 5e-4)));
}

} // namespace
} // namespace yunque::test
