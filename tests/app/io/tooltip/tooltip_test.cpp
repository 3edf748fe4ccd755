#include "app/io/tooltip/tooltip.h"

#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/games/rule_set.h"
#include "core/sheets/item_figures.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <gmock/gmock.h>

namespace yunque {
namespace {

using testing::HasSubstr;

class Pasting : public testing::Test {
protected:
    explicit Pasting(const char* id) : game(ruleSet(id).info()) { language.use("en"); }

    PastedItem paste(const QString& text, const std::string& slot = {}) const {
        return Tooltip(game, Glossary(game), stock).read(text, slot).value();
    }

    std::string refusal(const QString& text) const {
        const auto pasted = Tooltip(game, Glossary(game), stock).read(text);
        return pasted ? std::string() : pasted.error().toStdString();
    }

    /// "hp 2000, rare:str 5, stone_hp 300, ?what was not read".
    static std::string linesOf(const PastedItem& pasted) {
        QStringList texts;
        for (const Line& line : pasted.item.bonuses) {
            const std::string plain = line.kind.empty() ? line.stat : line.kind + ':' + line.stat;
            texts << qs(line.source.empty() ? plain : line.source) + ' ' +
                         QString::number(line.value);
        }
        for (const QString& text : pasted.unread()) {
            texts << '?' + text;
        }
        return texts.join(", ").toStdString();
    }

    std::string lines(const QString& text, const std::string& slot = {}) const {
        return linesOf(paste(text, slot));
    }

    Language language;
    const GameInfo& game;
    std::vector<StockItem> stock;
};

struct Metin2Paste : Pasting {
    Metin2Paste() : Pasting("metin2-paraiso") {
        stock = {{.name = "Collar de Prueba",
                  .slot = "necklace",
                  .levels = {{"1", {{"critical", 5}}}, {"2", {{"critical", 10}}}}}};
    }
};

struct MuPaste : Pasting {
    MuPaste() : Pasting("mu-jewel") {}
};

struct Pso2Paste : Pasting {
    Pso2Paste() : Pasting("pso2-early") {}
};

TEST_F(Metin2Paste, ATooltipTakesItsFiguresFromTheStockAndCountsBuiltInBonusesOnce) {
    const PastedItem pasted = paste(qs(test::readSource("tests/data/tooltip-es.txt")));
    EXPECT_EQ(pasted.item.name, "Espada Luna Llena +9");
    EXPECT_EQ(pasted.item.type, "sword");
    EXPECT_EQ(pasted.item.catalogId, "299");
    EXPECT_EQ(pasted.item.stats, (StatValues{{"weapon_min", 57},
                                             {"weapon_max", 73},
                                             {"magic_min", 62},
                                             {"magic_max", 88},
                                             {"weapon_upgrade", 70},
                                             {"attack_speed", 15}}));
    EXPECT_EQ(linesOf(pasted),
              "average_damage 41, skill_damage -17, vs_human 10, pierce 10, str 12");
    ASSERT_EQ(pasted.parts.size(), 12U);
    EXPECT_EQ(pasted.parts[1].status, PastedItem::Part::Status::Passed);
    EXPECT_EQ(pasted.parts[11].status, PastedItem::Part::Status::Passed);
}

TEST_F(Metin2Paste, ChatIsReadAndTheRestIsShown) {
    const PastedItem pasted = paste(qs(test::readSource("tests/data/tooltip-chat.txt")));
    EXPECT_EQ(linesOf(pasted), "hp 2000, critical 10, pierce 10, resist_sword 15, ?brillo azul");

    const test::Json json = test::Json::parse(Tooltip::json(pasted));
    EXPECT_EQ(json["item"]["id"], "necklace");
    EXPECT_EQ(json["item"]["slot"], "necklace");
    EXPECT_EQ(json["item"]["bonuses"].size(), 4U);
    EXPECT_EQ(json["unread"], test::Json::array({"brillo azul"}));
}

TEST_F(Metin2Paste, AValueMayComeBeforeOrAfter) {
    for (const char* text : {"2k pv 10 crit", "hp 2k crit 10", "collar 2.000 vida / crítico 10 %",
                             "+2,000 HP - 10% crit", "PV máx. +2 000\nCRITICO: + 10",
                             "\uFEFF Max.\u00A0HP  +2000\r\n\r\nChance of critical hit +10%"}) {
        EXPECT_EQ(lines(text), "hp 2000, critical 10") << text;
    }
    EXPECT_EQ(lines("41 media −17 hab"), "average_damage 41, skill_damage -17");
    EXPECT_EQ(lines("Daño de habilidad - 17%"), "skill_damage -17");
}

TEST_F(Metin2Paste, OnlyThePercentSignTellsSomeStatsApart) {
    EXPECT_EQ(lines("Max. HP +10%\nMax. HP +10\nAttack Value +5%\nAttack Value +5"),
              "hp_pct 10, hp 10, attack_pct 5, attack 5");
}

TEST_F(Metin2Paste, AStatThatRunsOnIntoUnknownWordsIsNotGuessed) {
    EXPECT_EQ(lines("2000 pv\nReducción de crítico 10%\n10% crítico contra jefes"),
              "hp 2000, ?Reducción de crítico 10%, ?10% crítico contra jefes");
    EXPECT_EQ(lines("2000 pv brillo azul"), "hp 2000, ?brillo azul");
}

TEST_F(Metin2Paste, AValueThatAPlanWouldRefuseIsNotRead) {
    EXPECT_EQ(lines("fuerza 12\ncrítico 2,5\npv 999999999999\nbloqueo"),
              "str 12, ?crítico 2,5, ?pv 999999999999, ?bloqueo");
}

TEST_F(Metin2Paste, ARolledLineAfterTheBuiltInOneStillCounts) {
    const PastedItem pasted = paste("collar de prueba +1\nCrítico +10%\nCrítico +10%");
    EXPECT_EQ(pasted.item.stats, (StatValues{{"critical", 10}}));
    EXPECT_EQ(linesOf(pasted), "critical 10");
    EXPECT_EQ(lines("collar de prueba +1 2k pv 10 crit"), "hp 2000, critical 10");
}

TEST_F(Metin2Paste, TheTextWinsOverTheStock) {
    const Item item = paste("Full Moon Sword+9\nAttack Value 130 - 150\nAttack Speed +20%").item;
    EXPECT_EQ(item.stats.at("weapon_min"), 60);
    EXPECT_EQ(item.stats.at("weapon_upgrade"), 70);
    EXPECT_EQ(item.stats.at("attack_speed"), 20);
    EXPECT_TRUE(item.bonuses.empty());
}

TEST_F(Metin2Paste, AStoneAndItsEffectAreOneLine) {
    EXPECT_EQ(lines("Espada Luna Llena +9\nPiedra contra Ninjas+4\nFuerza contra Ninjas +25%\n"
                    "Stone of Deathblow +3"),
              "stone_vs_ninja 25, stone_critical 5");
}

TEST_F(Metin2Paste, ALineWithNoRoomAmongTheFiveIsASixthOrSeventh) {
    EXPECT_EQ(lines("fuerza 12, fuerza 5\n7.º bonus: crítico 5", "weapon"),
              "str 12, rare:str 5, rare:critical 5");
}

TEST_F(Metin2Paste, OresAreCountedByNameOrByNumber) {
    EXPECT_EQ(lines("Collar de Prueba +1\nCrítico +10%\nÉbano\nCrítico +1%\nÉbano\nCrítico +1%"),
              "ore:critical 2");
    EXPECT_EQ(lines("Collar de Prueba +1, 3 minerales"), "ore:critical 4");
    EXPECT_EQ(lines("collar raro +9, 3 minerales"), "?3 minerales");
}

TEST_F(Metin2Paste, TheSlotIsWorkedOutOrLeftOpen) {
    EXPECT_EQ(paste("Arco Inventado +7").item.type, "bow");
    EXPECT_EQ(paste("Tizona +9\nValor de Ataque 127 - 143").item.slot, "weapon");
    EXPECT_EQ(paste("Tizona +9\nDefensa 144").item.slot, "");
    EXPECT_EQ(paste("Tizona +9\nDefensa 144", "shield").item.stats, (StatValues{{"armor", 144}}));
    EXPECT_EQ(paste("valor de ataque 50").item.slot, "");
    EXPECT_EQ(paste("collar 2000 pv", "shoes").item.slot, "shoes");
}

TEST_F(Metin2Paste, AStockNameMayBeAbbreviatedOrSpelledOut) {
    EXPECT_EQ(paste("vendo fms +9").item.catalogId, "299");
    EXPECT_EQ(paste("Armadura de Acero Negro +9").item.catalogId, "11299");
}

TEST_F(Metin2Paste, EveryPhraseOfAStatReadsAsThatStat) {
    const Glossary words(game);
    const Tooltip tooltip(game, words, {});
    const test::Json file =
        test::Json::parse(test::readSource("resources/games/metin2/phrases.json"));
    for (const auto& [id, phrases] : file["stat"].items()) {
        const QString value = game.stat(id).unit == Unit::Flat ? "+1" : "+1%";
        for (const std::string phrase : phrases) {
            const QString text = qs(phrase).contains('#') ? qs(phrase).replace('#', value)
                                                          : qs(phrase) + ' ' + value;
            const auto pasted = tooltip.read(text);
            EXPECT_EQ(pasted ? linesOf(*pasted) : "", id + " 1") << phrase;
        }
    }
}

TEST_F(Metin2Paste, PartOfAStockNameIsNoMatch) {
    EXPECT_EQ(paste("Espada Luna Llena Maldita +9").item.catalogId, "");
}

TEST_F(Metin2Paste, WhatIsNoItemIsRefusedWithTheCause) {
    EXPECT_THAT(refusal(" \n"), HasSubstr("no text"));
    EXPECT_THAT(refusal("hola a todos"), HasSubstr("Nothing here"));
    EXPECT_THAT(refusal("PK\x03\x04"), HasSubstr("binary"));
    EXPECT_THAT(refusal(QString(1000000, 'x')), HasSubstr("too long"));
}

TEST_F(MuPaste, ChatAbbreviationsAreOptions) {
    const PastedItem pasted = paste("Dragon Armor +13 +L +16 DD ref");
    EXPECT_EQ(pasted.item.upgrade, 13);
    EXPECT_EQ(pasted.item.set, "dragon");
    EXPECT_EQ(linesOf(pasted),
              "luck 5, additional_defense 16, excellent_reduction 4, excellent_reflect 5");
    EXPECT_EQ(paste("armadura dragon+13+luck+16+dd+ref").item.stats, pasted.item.stats);
    EXPECT_GT(pasted.item.stats.at("defense"), paste("Dragon Armor +13").item.stats.at("defense"));
}

TEST_F(MuPaste, TheGamesTooltipCountsLuckOnceAndKeepsItsDefence) {
    const PastedItem pasted = paste("Excellent Dragon Armor +13\nArmor: 99\nDurability: [80/80]\n"
                                    "Luck (success rate of Jewel of Soul +25%)\n"
                                    "Luck (critical damage rate +5%)\nAdditional defense +12\n"
                                    "Increase Max HP +4%\nDamage Decrease +4%\n"
                                    "Éxito de golpe defensivo +10%\nHarmony: Defense +25");
    EXPECT_EQ(pasted.item.stats, (StatValues{{"defense", 99}}));
    EXPECT_EQ(linesOf(pasted), "luck 5, additional_defense 12, excellent_hp 4, "
                               "excellent_reduction 4, excellent_rate 10, harmony_defense 25");
}

TEST_F(MuPaste, HpIsAnOptionInAListAndAStatWithAFlatValue) {
    EXPECT_EQ(lines("dd hp +16", "helm"),
              "excellent_reduction 4, excellent_hp 4, additional_defense 16");
    EXPECT_EQ(lines("HP +200", "helm"), "hp 200");
}

TEST_F(MuPaste, AnOptionThatDependsOnTheSlotWaitsForIt) {
    EXPECT_EQ(lines("+L +16"), "luck 5, ?+16");
    EXPECT_EQ(lines("+L +16", "weapon"), "luck 5, additional_damage 16");
}

TEST_F(Pso2Paste, AffixesAreReadByAnyOfTheirNames) {
    for (const char* text : {"Power III, Vol Soul", "power 3/vol soul", "Might III\nVol Soul",
                             "Power Ⅲ (S-ATK +30) Vol Soul"}) {
        EXPECT_EQ(lines(text), "power 30, vol_soul 30, vol_soul 20") << text;
    }
    EXPECT_EQ(lines("Arm III, Power, Shoot 9"), "arm 30, ?Power, ?Shoot 9");
}

TEST_F(Pso2Paste, AWeaponsOwnFiguresAreNotBonuses) {
    const PastedItem pasted = paste("Filo Inventado\nS-ATK 1.200\n13★\nElement 60%\nPower III");
    EXPECT_EQ(pasted.item.name, "Filo Inventado");
    EXPECT_EQ(pasted.item.slot, "weapon");
    EXPECT_EQ(pasted.item.stats,
              (StatValues{{"weapon_s_atk", 1200}, {"rarity", 13}, {"element_value", 60}}));
    EXPECT_EQ(linesOf(pasted), "power 30");
}

} // namespace
} // namespace yunque
