#include "app/text/vocabulary.h"
#include "tests/app/io/tooltip/pasting.h"

namespace yunque::test {
namespace {

using testing::HasSubstr;

TEST_F(Metin2Paste, ATooltipTakesItsFiguresFromTheStockAndCountsBuiltInBonusesOnce) {
    const PastedItem pasted = paste(qs(readSource("tests/data/tooltip-es.txt")));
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
    const PastedItem pasted = paste(qs(readSource("tests/data/tooltip-chat.txt")));
    EXPECT_EQ(linesOf(pasted), "hp 2000, critical 10, pierce 10, resist_sword 15, ?brillo azul");

    const Json json = Json::parse(Tooltip::json(pasted));
    EXPECT_EQ(json["item"]["id"], "necklace");
    EXPECT_EQ(json["item"]["slot"], "necklace");
    EXPECT_EQ(json["item"]["bonuses"].size(), 4U);
    EXPECT_EQ(json["unread"], Json::array({"brillo azul"}));
}

TEST_F(Metin2Paste, AValueMayComeBeforeOrAfter) {
    for (const char* text : {"2k pv 10 crit", "hp 2k crit 10", "collar 2.000 vida / crítico 10 %",
                             "+2,000 HP - 10% crit", "PV máx. +2 000\nCRITICO: + 10",
                             "\uFEFF Max.\u00A0HP  +2000\r\n\r\nChance of critical hit +10%"}) {
        EXPECT_EQ(lines(text), "hp 2000, critical 10") << text;
    }
    EXPECT_EQ(lines("vendo collar con 10 crit, CON 12"), "critical 10, vit 12");
    EXPECT_EQ(lines("Desde el nivel 30, 10 crit\nTiempo restante: 1 día, 3 horas"), "critical 10");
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
    EXPECT_EQ(lines("fuerza 12\nDesde el nivel 30 crítico +10%"),
              "str 12, ?Desde el nivel 30 crítico +10%");
    EXPECT_EQ(lines("fuerza 12\n2000 pv, brillo azul"), "str 12, ?2000 pv, brillo azul");
    EXPECT_EQ(lines("fuerza 12\n10% crítico ninja\nresistencia espada daga 15\nJefes: crítico 10"),
              "str 12, ?10% crítico ninja, ?resistencia espada daga 15, ?Jefes: crítico 10");
    EXPECT_THAT(paste("fuerza 12\n2000 pv brillo").parts.back().meaning.toStdString(),
                HasSubstr("“brillo”"));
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

TEST_F(Metin2Paste, EveryTermOfAStatReadsAsThatStat) {
    const Vocabulary& vocabulary = Vocabulary::of(game.folder);
    for (const StatInfo& stat : game.stats) {
        const QString value = stat.unit == Unit::Flat ? "+1" : "+1%";
        for (QString term : vocabulary.terms("stat", stat.id)) {
            const QString text = term.contains('#') ? term.replace('#', value) : term + ' ' + value;
            EXPECT_EQ(lines("Tizona +9\n" + text),
                      stat.role == StatRole::Figure ? "" : stat.id + " 1")
                << text.toStdString();
        }
    }
}

TEST_F(Metin2Paste, ADashSeparatesUnlessItIsTheValuesOwn) {
    for (const QString& text :
         {misread("08-metin2-dash-list"), QString("Full Moon Sword+9-45% average-10% crit"),
          QString("Full Moon Sword+9\n- 45% average damage\n– 10% crit"),
          QString("Full Moon Sword+9 | average 45% — crit 10%"),
          QString("Full Moon Sword+9\n1. average 45%\n2) crit 10%")}) {
        EXPECT_EQ(lines(text), "average_damage 45, critical 10") << text.toStdString();
    }
    EXPECT_EQ(lines("Full Moon Sword+9 - 45% average -17% skill"),
              "average_damage 45, skill_damage -17");
    EXPECT_EQ(lines("Full Moon Sword+9\n-10% crit"), "?-10% crit");
}

TEST_F(Metin2Paste, AChatsTimeAndSpeakerDoNoHarm) {
    const QString sale = "vendo Espada Envenenada +9 10 crit 12 fuerza";
    for (const QString& text :
         {misread("24-metin2-chat-prefix"), "Kiro: " + sale, "Kiro > " + sale,
          "[Gremio] Kiro99 : " + sale, "<Kiro> " + sale, "[Comercio] " + sale,
          "12:45:03 Ninja: " + sale, "[12:45, 3/1/2026] Kiro: " + sale,
          "3/1/26, 12:45 p. m. - Kiro: " + sale,
          QString("Kiro: [Espada Envenenada+9]\nKiro: 10 crit\n[12:46] Otro: 12 fuerza")}) {
        EXPECT_EQ(paste(text).item.catalogId, "189") << text.toStdString();
        EXPECT_EQ(lines(text), "critical 10, str 12") << text.toStdString();
    }
}

TEST_F(Metin2Paste, ARangeMayShowItsUpgradeApart) {
    for (const QString& text : {misread("15-metin2-range-with-upgrade"),
                                QString("Espada Envenenada +9\nValor de Ataque 237 - 277 (+137)"),
                                QString("Espada Envenenada +9\nValor de Ataque 100 - 140"),
                                QString("Espada Rara +9\nValor de Ataque 100~140 +137")}) {
        const Item item = paste(text).item;
        EXPECT_EQ(item.stats.at("weapon_min"), 100) << text.toStdString();
        EXPECT_EQ(item.stats.at("weapon_max"), 140);
        EXPECT_EQ(item.stats.at("weapon_upgrade"), 137);
        EXPECT_EQ(lines(text), "");
    }
}

TEST_F(Metin2Paste, AValueThatNoItemHasIsFlaggedAndLeftOut) {
    const PastedItem pasted =
        paste("Resistencia a magia 30%\nResistencia a magia 896%\nPV +200000");
    EXPECT_EQ(linesOf(pasted), "resist_magic 30, ?Resistencia a magia 896%, ?PV +200000");
    EXPECT_THAT(pasted.parts[1].meaning.toStdString(), HasSubstr("No item has"));
}

TEST_F(Metin2Paste, ASecondItemsLinesAreNotPutOnTheFirst) {
    EXPECT_EQ(lines("fms +9\nfuerza 12\nEspada Envenenada +9\ncrítico 10"),
              "str 12, ?Espada Envenenada +9, ?crítico 10");
}

TEST_F(Metin2Paste, TellsAnItemFromATablesCells) {
    EXPECT_TRUE(reader().isItem(misread("25-roster-paste")));
    for (const char* cells : {"Brasa\nSombra", "Espada\nDaga", "100\n105", "Brasa\tfuerza 12"}) {
        EXPECT_FALSE(reader().isItem(cells)) << cells;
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

} // namespace
} // namespace yunque::test
