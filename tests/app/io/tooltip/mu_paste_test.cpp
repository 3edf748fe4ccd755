#include "tests/app/io/tooltip/pasting.h"

namespace yunque::test {
namespace {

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

TEST_F(MuPaste, APetsLifeIsItsDurability) {
    for (const QString& text :
         {misread("04-mu-pet-life"),
          QString("Ángel guardián\nVida: 255\nAbsorber el 20% del daño\nIncrementa HP en un 50")}) {
        EXPECT_EQ(paste(text).item.stats, (StatValues{{"hp", 50}, {"pet_absorb", 20}}));
        EXPECT_EQ(lines(text), "");
    }
    EXPECT_EQ(paste("Guardian Angel\nLife 255\nMax HP +80").item.stats.at("hp"), 80);
    EXPECT_EQ(lines("Imp\nHP: 200\nIncrease 30% of attacking & Wizardry Dmg"), "");
}

TEST_F(MuPaste, TheTooltipsDefenceIncludesHarmony) {
    const PastedItem pasted = paste(misread("05-mu-harmony-defence"));
    EXPECT_EQ(pasted.item.stats.at("defense"), 133 - 25);
    EXPECT_EQ(linesOf(pasted), "harmony_defense 25, excellent_reduction 4");
    EXPECT_EQ(paste("Armadura Rara +13\nArmadura: 220\nIncremento de defensa +20")
                  .item.stats.at("defense"),
              200);
    EXPECT_EQ(paste("Excellent Dragon Armor +13\nDefense: 108\nDefense increase +25")
                  .item.stats.at("defense"),
              108);
}

TEST_F(MuPaste, AnAncientPieceIsOfItsSetAndItsOptionsAreNamed) {
    const PastedItem pasted = paste(misread("06-mu-ancient-piece"));
    EXPECT_EQ(pasted.item.set, "dragon");
    EXPECT_EQ(pasted.item.stats, paste("Dragon Armor +13").item.stats);
    EXPECT_EQ(linesOf(pasted), "additional_defense 16, luck 5, ?Vicious");
    EXPECT_THAT(pasted.parts[1].meaning.toStdString(), testing::HasSubstr("not modelled"));
    for (const char* name :
         {"Hyon's Dragon Helm +9", "de Vicioso, Casco Dragón +9", "Casco Dragón de Hyon +9"}) {
        EXPECT_EQ(paste(name).item.catalogId, "7,1") << name;
    }
    EXPECT_EQ(lines("Hyon Dragon Helm\nIncrease stamina +5\nSet option\nDouble damage rate 10%"),
              "vit 5, ?Hyon, ?Set option, ?Double damage rate 10%");
}

TEST_F(MuPaste, TheWordExcellentRaisesTheDefenceOnce) {
    for (const QString& text :
         {misread("07-mu-excellent-word"), QString("Armadura Dragón Excelente"),
          QString("Dragon Armor +0 exc"), QString("Excellent Dragon Armor DD")}) {
        EXPECT_EQ(paste(text).item.stats, (StatValues{{"defense", 59}})) << text.toStdString();
    }
}

TEST_F(MuPaste, TheTwoLinesOfA380OptionAreOneOption) {
    EXPECT_EQ(lines(misread("11-mu-380-lines")),
              "gloves_380 200, gloves_380 10, excellent_reduction 4");
    EXPECT_EQ(lines("Bone Blade +13\nAttack sucess rate increase +10\nAdditional Damage "
                    "+200\nAdditional Dmg +16"),
              "weapon_380 200, weapon_380 10, additional_damage 16");
    EXPECT_EQ(lines("Casco Dragon Knight\nAumento de la tasa de éxito de la defensa +10\n"
                    "Aumento de la tasa de recuperación de SD +20%\nMáx. incremento de HP +30"),
              "armor_380 10, harmony_hp 30");
}

TEST_F(MuPaste, AWordOrTwoOfALineIsNoOption) {
    EXPECT_EQ(lines(misread("12-mu-stray-words")), "wing_full_hp 1, ?Automatic HP recovery 4%");
    EXPECT_EQ(lines("Dragon Armor\nIncrease damage +20\nIncrease max. mana +50\nParrying rate 10%"),
              "?Increase damage +20, ?Increase max. mana +50, ?Parrying rate 10%");
    for (const char* line : {"Aumenta el daño excelente +20", "Mana Decrease: 20", "Attack Speed",
                             "Defense: 37 (+20)"}) {
        EXPECT_EQ(lines(QString("Dragon Armor\n") + line), std::string("?") + line);
    }
    EXPECT_EQ(lines("Dragon Armor\nStrength: 462\nIncreases Defense by 20"), "harmony_defense 20");
}

TEST_F(MuPaste, TheSpanishClientsTooltipIsReadWhole) {
    const PastedItem pasted = paste(misread("13-mu-spanish-client"));
    EXPECT_EQ(pasted.item.stats, (StatValues{{"defense", 108}}));
    EXPECT_EQ(linesOf(pasted), "excellent_hp 4, excellent_reflect 5, excellent_zen 1");
    EXPECT_EQ(
        lines("Excelente Bone Blade +13\nCapacidad de ataque con una sola mano: 200~230\n"
              "Velocidad de ataque: 40\nDurabilidad: [80/80]\nRequisito de fuerza: 300 (falta 12)\n"
              "Puede equiparse con Blade Knight\nHabilidad de corte de ciclón (Mana:9)\n"
              "Suerte (tasa de éxito de Jewel of Soul +25%)\nSuerte (tasa de daño crítico +5%)\n"
              "Daño adicional +16\nExcelente tasa de daño +10%\nAumentar daño +nivel/20\n"
              "Aumentar daño +2%\nAumentar la velocidad de ataque (hechicería) +7\n"
              "Incremento de daño crítico +12"),
        "luck 5, additional_damage 16, excellent_chance 10, excellent_level_damage 1, "
        "excellent_damage 2, excellent_speed 7, harmony_critical 12");
}

TEST_F(MuPaste, WingsKeepTheirOwnPercentages) {
    const PastedItem pasted =
        paste("Wings of Dragon +9\nArmor: 63\nIncrease 41% of Damage\nAbsorb 43% of Damage\n"
              "Increase speed\nHP +95 increased\nIgnor opponent's defensive power by 3%");
    EXPECT_EQ(pasted.item.stats,
              (StatValues{{"defense", 63}, {"wing_absorb", 43}, {"wing_damage", 41}}));
    EXPECT_EQ(linesOf(pasted), "wing_hp 95, wing_ignore_second 3");
}

} // namespace
} // namespace yunque::test
