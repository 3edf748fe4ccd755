// The window with its defaults, which in Metin2 follow the whole fight.
#include "app/models/advice/weights_model.h"
#include "app/models/character/character_model.h"
#include "app/models/results/rotation_model.h"
#include "app/text/fight_text.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/guild/roster_table.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"

#include <QComboBox>
#include <QLabel>

namespace yunque::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Fights : public Player {
protected:
    Sustained fight() { return reportFight(planner().selection.resolved()).sustained; }
    std::string text(const QString& name) {
        return find<QLabel>(name)->isVisible() ? label(name).toStdString() : "";
    }

    double gainOf(const QString& stat) {
        return cell("weights", stat, WeightsModel::Gain)
            .remove('%')
            .replace(QChar(0x2212), '-')
            .toDouble();
    }

    void duelOfTypical(const char* ownClass, const char* ownBranch, const char* rivalClass,
                       const char* rivalBranch) {
        const Typical typical = planner().document.typical();
        planner().document.reset({.ruleSet = "metin2-paraiso",
                                  .characters = {typical.character(ownClass, ownBranch, 100),
                                                 typical.character(rivalClass, rivalBranch, 100)}});
        settle();
    }
};

TEST_F(Fights, AreTheDefaultAndTheHeadlineSaysWhoWinsEachKind) {
    EXPECT_EQ(find<QComboBox>("attack")->currentIndex(), 0);
    EXPECT_EQ(find<QComboBox>("attack")->currentText(), "Whole fight");
    EXPECT_EQ(planner().advisor.goal(), Goal::Edge);

    const Timeline duel = timelineOf(planner().selection.resolved());
    EXPECT_EQ(label("duel"), FightText::duel(duel, "Brasa"));
    EXPECT_THAT(text("duel_detail"), HasSubstr((formatChance(duel.win) + " won").toStdString()));
    EXPECT_THAT(text("long_fight"), HasSubstr(fight().edge() > 1 ? "Brasa wins" : "Sombra wins"));
    EXPECT_EQ(label("edge"), formatFixed(fight().edge(), 2));
    EXPECT_EQ(text("mean"), "");

    choose("attack", "Normal hit");
    EXPECT_EQ(text("mean"), "2,272");
    EXPECT_EQ(text("duel"), "");
}

TEST_F(Fights, TheHeadlineRoundsAChanceWithoutPromisingMoreThanItKnows) {
    const auto said = [](double win, double undecided) {
        return FightText::duel({.win = win, .lose = 1 - win - undecided, .undecided = undecided},
                               "A")
            .toStdString();
    };
    EXPECT_EQ(said(0.72, 0), "A wins about 7 duels in 10");
    EXPECT_EQ(said(0.11, 0.2), "A wins about 1 duel in 10");
    EXPECT_EQ(said(1, 0), "A wins nearly every duel");
    EXPECT_EQ(said(0.01, 0), "A hardly ever wins a duel");
    EXPECT_EQ(said(0.21, 0.72), "Most duels last over a minute");
}

TEST_F(Fights, ASkillIsLeftOutByItsTickAndPotionsByTheirs) {
    showResults(ResultTabs::Duel);
    const double before = fight().dps(Side::Attacker);
    const auto marksOfDash = [this] {
        return std::ranges::count(charts()[0]->plot().events, "Brasa: Dash", &Plot::Event::text);
    };
    ASSERT_GT(marksOfDash(), 0);

    clickCell("rotation", "attacker/dash");
    EXPECT_LT(fight().dps(Side::Attacker), before);
    EXPECT_EQ(label("dealt"), formatNumber(fight().dps(Side::Attacker)));
    EXPECT_EQ(cell("rotation", "attacker/dash", RotationModel::Note), "Left out");
    EXPECT_EQ(marksOfDash(), 0);
    clickCell("rotation", "attacker/reset");
    EXPECT_EQ(fight().dps(Side::Attacker), before);

    click("potions");
    saveAndReopen();
    showResults(ResultTabs::Duel);
    const Timeline dry = timelineOf(planner().selection.resolved(), 0);
    const Plot& kills = charts()[1]->plot();
    EXPECT_THAT(text("duel_detail"), HasSubstr("without potions"));
    EXPECT_DOUBLE_EQ(kills.columns[0].y.back(),
                     100 * dry.at(std::llround(1000 * kills.x.back())).hasKilled.attacker);
}

TEST_F(Fights, AdviceCountsSpeedAndDefenceAndNamesTheSlots) {
    showPage(Sidebar::Improve);
    for (const char* stat : {"attack_speed", "hp", "resist_dagger", "steal_hp"}) {
        EXPECT_GT(gainOf(stat), 0) << stat;
    }
    EXPECT_THAT(cell("weights", "hp", WeightsModel::Note).toStdString(), HasSubstr("Necklace"));
    const RowModel& rows = find<RowView>("weights")->rows();
    EXPECT_EQ(rows.rowAt(rows.indexOfKey("shop_attack").parent()).key, "/made_up");
}

TEST_F(Fights, AgainstACasterMagicResistanceIsChartedAndAdvised) {
    duelOfTypical("shaman", "dragon", "sura", "black_magic");
    EXPECT_THAT(charts()[2]->plot().xName.toStdString(), HasSubstr("Magic resistance"));
    showPage(Sidebar::Improve);
    EXPECT_GT(gainOf("int"), 0);
    EXPECT_GT(gainOf("resist_magic"), gainOf("block"));
}

TEST_F(Fights, EveryoneIsARivalForAnyAdvice) {
    menu({"Examples", "Metin2", "A bag"});
    choose("advice_rival", "Everyone");
    const Objective everyone =
        makeObjective(metin2Rules(), edited(), Typical(metin2Rules()).rivals(edited().level),
                      {.attack = rotationAttack}, Goal::Edge);
    ASSERT_EQ(everyone.rivals.size(), 8U);
    EXPECT_EQ(label("search_status"), "Proved best for Ascua");
    EXPECT_EQ(cell("found_sets", "worn", 1),
              GoalText::score(Goal::Edge, scoreOf(everyone, edited())));

    showTab("improve", 0);
    EXPECT_GT(gainOf("resist_arrow"), 0);
    EXPECT_GT(gainOf("resist_magic"), 0);
}

TEST_F(Fights, CompareAndTheGuildGiveTheHeadlinesEdge) {
    const QString edge = label("edge");
    showPage(Sidebar::Compare);
    EXPECT_EQ(cell("comparison", "edge", 1).toDouble(), edge.toDouble());

    showPage(Sidebar::Guild);
    const MembersModel& members = find<RosterTable>("members")->members();
    EXPECT_EQ(members.index(0, static_cast<int>(members.shownColumns().indexOf("edge"))).data(),
              edge);
}

TEST_F(Fights, AStoredRivalKeepsItsBlanksUntilOneClickAssumesThem) {
    planner().document.reset(planOf(duelJson("{}", R"({"rival": true, "stats": {"block": 0}})")));
    settle();
    ASSERT_THAT(text("notices"), HasSubstr("Blank on B"));
    const double naked = fight().edge();

    clickLink("notices", "Assume typical");
    EXPECT_LT(fight().edge(), naked / 10);
    EXPECT_THAT(text("notices"),
                testing::AllOf(Not(HasSubstr("Blank on B")), HasSubstr("assumed")));

    clickCell("roster", qs(idAt(1)));
    showTab("editors", BuildPage::Stats);
    EXPECT_EQ(cell("character", "block", CharacterModel::Shown), "0 %");
    EXPECT_TRUE(cell("character", "max_hp", CharacterModel::Shown).startsWith("≈"));
    clickCell("character", "max_hp", CharacterModel::Shown);
    type("21500\n");
    EXPECT_EQ(cell("character", "max_hp", CharacterModel::Shown), "21,500");
}

TEST_F(Fights, AStoredGuildIsFilledInOneClickAndUndoneInOne) {
    planner().document.reset(planOf(duelJson()));
    showPage(Sidebar::Guild);
    const std::string before = planText();
    ASSERT_THAT(text("assumed_members"), HasSubstr("2 members with blanks"));

    clickLink("assumed_members", "Assume typical");
    EXPECT_THAT(text("assumed_members"), HasSubstr("of 2 members is assumed"));
    menu({"Edit", "Undo"});
    EXPECT_EQ(planText(), before);
}

} // namespace
} // namespace yunque::test
