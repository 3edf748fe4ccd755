#include "tests/app/io/tooltip/pasting.h"

namespace yunque::test {
namespace {

TEST_F(Pso2Paste, AffixesAreReadByAnyOfTheirNames) {
    for (const char* text : {"Power III, Vol Soul", "power 3/vol soul", "Might III\nVol Soul",
                             "Power Ⅲ (S-ATK +30) Vol Soul"}) {
        EXPECT_EQ(lines(text), "power 30, vol_soul 30, vol_soul 20") << text;
    }
    EXPECT_EQ(lines("Arm III\nPower\nShoot 9"), "arm 30, ?Power, ?Shoot 9");
}

TEST_F(Pso2Paste, AWeaponsOwnFiguresAreNotBonuses) {
    const PastedItem pasted = paste("Filo Inventado\nS-ATK 1.200\n13★\nElement 60%\nPower III");
    EXPECT_EQ(pasted.item.name, "Filo Inventado");
    EXPECT_EQ(pasted.item.slot, "weapon");
    EXPECT_EQ(pasted.item.stats,
              (StatValues{{"weapon_s_atk", 1200}, {"rarity", 13}, {"element_value", 60}}));
    EXPECT_EQ(linesOf(pasted), "power 30");
}

TEST_F(Pso2Paste, AnAffixWithAnotherWordIsAnotherAffix) {
    const PastedItem pasted = paste(misread("14-pso2-affix-prefix"));
    EXPECT_EQ(pasted.item.slot, "rear");
    EXPECT_EQ(linesOf(pasted), "?Lesser Power III, ?S6:HP Up");
    EXPECT_EQ(lines("Noble Arm III\nPoison Resist III\nVol Soul II\nStamina III"),
              "stamina 50, ?Noble Arm III, ?Poison Resist III, ?Vol Soul II");
}

TEST_F(Pso2Paste, AMultiplierThatWouldTakeMostDamageAwayIsFlagged) {
    EXPECT_EQ(lines("Potential +10%\nPotential 10%"), "multiplier 110, ?Potential 10%");
}

TEST_F(Pso2Paste, GlobalsWordsAreKnown) {
    EXPECT_EQ(lines("Back unit\nToughness III, Acto Di Soul, Blind II\nMEL Pwr +5"),
              "body 30, act_the_soul 35, act_the_soul 3, mirage 1, s_atk 5");
    EXPECT_EQ(paste("Filo\nSoaring Blades\nMEL Pwr 1200").item.type, "dual_blades");
}

} // namespace
} // namespace yunque::test
