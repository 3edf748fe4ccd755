#include "core/edits/fill.h"

#include "core/edits/character_edits.h"
#include "core/edits/gear_edits.h"
#include "core/edits/shown_totals.h"
#include "core/edits/totals.h"
#include "core/sheets/assumed.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

#include <random>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::Not;

class Fill : public testing::Test {
protected:
    Character filled(const std::string& patch) const {
        Character character = characterOf(patch);
        fill(typical, character);
        return character;
    }

    void edit(Character& character, const std::function<void(Character&)>& change) const {
        const Character before = character;
        change(character);
        settle(typical, before, character);
        checkCharacter(rules, character);
    }

    void overtype(Character& character, const char* stat, std::optional<double> value) const {
        edit(character, [&](Character& one) {
            typeShownTotal(rules, one, rules.info().indexOf(stat), value);
        });
    }

    void setLevel(Character& character, int level) const {
        edit(character, [&](Character& one) { changeLevel(rules, one, level); });
    }

    double shown(const Character& character, const char* stat) const {
        return shownTotals(rules, character)[rules.info().indexOf(stat)].value_or(-1);
    }

    const RuleSet& rules = metin2Rules();
    Typical typical{rules};
};

TEST_F(Fill, ANameAloneGetsEveryTotalOfTheTypicalOne) {
    for (const std::string& id : ruleSetIds()) {
        const Typical ofGame(ruleSet(id));
        const GameInfo& game = ofGame.rules().info();
        for (const ClassInfo& info : game.classes) {
            Character bare{.name = "A", .classId = info.id, .level = game.usualLevel};
            ASSERT_NE(wouldFill(ofGame, bare), isMonster(game, bare));
            if (isMonster(game, bare)) {
                continue;
            }
            fill(ofGame, bare);
            EXPECT_FALSE(wouldFill(ofGame, bare));

            const Totals got = makeSheet(ofGame.rules(), bare).fighter.totals;
            const Totals wanted =
                makeSheet(ofGame.rules(), ofGame.character(info.id, {}, bare.level)).fighter.totals;
            for (StatIndex stat = 0; stat < got.size(); ++stat) {
                EXPECT_TRUE(got[stat] == wanted[stat] ||
                            game.stats[stat].effect != Effect::Modelled)
                    << info.id << ' ' << game.stats[stat].id;
            }
        }
    }
}

TEST_F(Fill, AnyGivenTotalsStayThroughFillingAndAChangeOfLevel) {
    std::mt19937 random(13);
    for (int round = 0; round < 120; ++round) {
        const Typical ofGame(ruleSet(ruleSetIds()[round % 4]));
        const RuleSet& game = ofGame.rules();
        const std::vector<ClassInfo>& classes = game.info().classes;
        Character one{.name = "A", .classId = classes[random() % classes.size()].id, .level = 90};
        one.rival = true;

        std::vector<WantedTotal> given;
        for (StatIndex stat = 0; stat < game.info().stats.size(); ++stat) {
            const StatInfo& info = game.info().stats[stat];
            if ((info.typed || info.role == StatRole::Primary || info.role == StatRole::Bonus) &&
                info.unit != Unit::Multiplier && info.id != "horse_level" && random() % 4 == 0) {
                const double value = random() % 3 == 0 ? 0 : static_cast<double>(random() % 90);
                given.push_back({stat, info.typed ? TotalKind::Shown : TotalKind::Total, value});
            }
        }
        meetTotals(game, one, given);
        for (const WantedTotal& total : given) {
            affirmTotal(game.info(), one, total.stat);
        }
        fill(ofGame, one);

        const auto expectKept = [&] {
            const UnbuffedTotals totals(game, one);
            for (const WantedTotal& total : given) {
                const std::string& id = game.info().stats[total.stat].id;
                EXPECT_EQ(totals.value(total.stat, total.kind), total.value) << round << id;
                EXPECT_FALSE(one.filledIn.stats.contains(id)) << round << id;
            }
        };
        expectKept();
        if (game.info().playersFight) {
            const Character before = one;
            changeLevel(game, one, 45);
            settle(ofGame, before, one);
            expectKept();
        }
    }
}

TEST_F(Fill, TheBranchFollowsTheSkillsOrElseTheWeapon) {
    EXPECT_EQ(filled(R"({"skills": {"bash": "M1"}})").branch, "mental");
    EXPECT_EQ(filled(R"({"skills": {"bash": "M1"}})").skills.at("bash"), "M1");
    EXPECT_EQ(filled(R"({"class": "ninja", )" + wielding("bow", "{}") + "}").branch, "archer");
    EXPECT_THAT(assumedIds(rules.info(), filled("{}")), Contains("branch"));
    EXPECT_THAT(assumedIds(rules.info(), filled(R"({"branch": "body"})")), Not(Contains("branch")));
}

TEST_F(Fill, AWeaponKnownByItsTypeGetsFiguresThatStayOutOfTheItem) {
    const Character one = filled("{" + wielding("two_handed", "{}") + "}");
    EXPECT_EQ(shown(one, "weapon_max"), 194);
    EXPECT_EQ(wornIn(one, weaponSlot)->stats, StatValues());
    EXPECT_THAT(one.filledIn.stats, Contains("weapon_max"));
}

TEST_F(Fill, ARangeGivenWithoutItsUpgradeGetsNone) {
    const Character one =
        filled("{" + wielding("sword", R"({"weapon_min": 237, "weapon_max": 277})") + "}");
    EXPECT_EQ(shown(one, "weapon_min"), 237);
    EXPECT_EQ(shown(one, "weapon_upgrade"), -1);
    EXPECT_EQ(shown(one, "magic_max"), 40 + 190);
}

TEST_F(Fill, OwnGearGetsItemsForItsEmptySlotsAndKeepsItsOwnPoints) {
    const Character one = filled(R"({"stats": {"str": 70}, "items": [{"id": "b", "slot": "shoes"}],
                                     "gear_sets": [{"name": "S", "items": ["b"]}]})");
    EXPECT_EQ(one.items.size(), 8U);
    EXPECT_EQ(one.filledIn.items.size(), 7U);
    EXPECT_EQ(one.stats.at("str"), 70);
    EXPECT_EQ(shown(one, "str"), 70);
}

TEST_F(Fill, OneFlagSaysWhatIsAssumed) {
    const Sheet sheet = makeSheet(rules, filled(R"({"branch": "body", "pinned": {"max_hp": 9},
        "stats": {"str": 1, "dex": 1, "vit": 1}})"));
    EXPECT_EQ(flagOf(sheet.flags, "assumed_figures").message.arguments.at("figures"),
              Argument(std::vector<Term>{{"slot", "weapon"},
                                         {"stat", "int"},
                                         {"stat", "total_defense"},
                                         {"assumed", "gear"},
                                         {"assumed", "bonuses"},
                                         {"assumed", "skills"},
                                         {"assumed", "buffs"}}));
}

TEST_F(Fill, WhatIsOvertypedIsGivenEvenWithTheSameValueAndOutlivesANewLevel) {
    for (Character one : {filled(R"({"rival": true})"), typical.character("warrior", {}, 100)}) {
        const double pierce = shown(one, "pierce");
        overtype(one, "pierce", pierce);
        overtype(one, "critical", 0);
        overtype(one, "max_hp", 21500);
        edit(one, [](Character& edited) { edited.stats["vit"] = 50; });
        for (const char* stat : {"pierce", "critical", "max_hp", "vit"}) {
            EXPECT_THAT(one.filledIn.stats, Not(Contains(stat)));
        }
        const double hp = shown(one, "max_hp");

        setLevel(one, 30);
        EXPECT_EQ(shown(one, "pierce"), pierce);
        EXPECT_EQ(shown(one, "critical"), 0);
        EXPECT_EQ(shown(one, "max_hp"), hp);
        EXPECT_EQ(shown(one, "weapon_max"), 73);

        overtype(one, "critical", std::nullopt);
        EXPECT_EQ(shown(one, "critical"), shown(typical.character("warrior", {}, 30), "critical"));
        EXPECT_THAT(one.filledIn.stats, Contains("critical"));
    }
}

TEST_F(Fill, AnUntouchedTypicalOneBecomesThatOfItsNewClassAndLevel) {
    Character one = typical.character("warrior", {}, 100);
    edit(one, [&](Character& edited) { changeClass(rules, edited, "ninja"); });
    edit(one, [](Character& edited) { edited.branch = "archer"; });
    setLevel(one, 55);
    one.name = typical.nameOf(one);
    EXPECT_EQ(one, typical.character("ninja", "archer", 55));
}

TEST_F(Fill, WhatTheUserTookOffStaysOffAndAnEditedItemIsTheirs) {
    Character one = typical.character("warrior", {}, 100);
    edit(one, [](Character& edited) { edited.buffs.erase(edited.buffs.begin()); });
    edit(one, [](Character& edited) {
        replaceInSet(edited, edited.gearSets[0], "shield", wornIn(edited, "shield")->id, {});
    });
    edit(one, [](Character& edited) { wornIn(edited, "shoes")->bonuses = {{"dodge", 15}}; });
    const Item shoes = *wornIn(one, "shoes");

    setLevel(one, 40);
    EXPECT_EQ(one.buffs, std::vector<Buff>{{"aura_of_the_sword"}});
    EXPECT_EQ(one.items.size(), 7U);
    EXPECT_EQ(one.filledIn.items.size(), 6U);
    EXPECT_EQ(*wornIn(one, "shoes"), shoes);
}

TEST_F(Fill, AnItemPutOnDoesNotCountOnTopOfAssumedTotals) {
    Character one = filled("{}");
    edit(one, [](Character& edited) {
        edited.gearSets[0].items.push_back({addItem(edited, {.slot = "necklace"})});
    });
    EXPECT_EQ(shown(one, "pierce"), shown(filled("{}"), "pierce") - 20);
}

TEST_F(Fill, NeitherFillingNorAnUnrelatedEditGivesOrChangesAFigure) {
    Character one = characterOf("{}");
    edit(one, [&](Character& edited) { fill(typical, edited); });
    one.stats["critical"] = 7; // as an earlier version's typical one may have had
    Character renamed = one;
    edit(renamed, [](Character& edited) { edited.name = "B"; });
    renamed.name = one.name;
    EXPECT_EQ(renamed, one);
    EXPECT_EQ(one.filledIn, filled("{}").filledIn);
}

TEST(MeetTotals, NamesTheTotalsThatContradictEachOther) {
    Character one = characterOf(R"({"stats": {"vit": 90}})");
    const StatIndex defense = metin2Rules().info().indexOf("total_defense");
    EXPECT_EQ(meetTotals(metin2Rules(), one,
                         {{defense, TotalKind::Shown, 520}, {defense, TotalKind::Total, 502}}),
              std::vector<WantedTotal>());
    EXPECT_EQ(meetTotals(metin2Rules(), one,
                         {{defense, TotalKind::Shown, 520}, {defense, TotalKind::Total, 520}})
                  .size(),
              1U);
}

TEST(MeetTotals, ReachesARidersStatOnEitherSideOfItsMounts) {
    for (const double strength : {56, 68}) {
        Character rider = characterOf(R"({"stats": {"horse_level": 30}})");
        const WantedTotal wanted{metin2Rules().info().indexOf("str"), TotalKind::Total, strength};
        EXPECT_EQ(meetTotals(metin2Rules(), rider, {wanted}), std::vector<WantedTotal>());
        EXPECT_EQ(rider.stats.at("str"), strength);
    }
}

} // namespace
} // namespace yunque::test
