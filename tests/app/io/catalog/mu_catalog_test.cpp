#include "tests/app/io/catalog/catalog_fixture.h"

namespace yunque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class MuCatalog : public CatalogFixture {
protected:
    MuCatalog() : CatalogFixture("mu-jewel") {}

    const QByteArray text = R"(// Swords
0
7 0 0 2 4 1 1 1 "Axe & Saw // Mk II" 50 30 40 20 9 0 6 0 0 0 0 0 0 1 0 1 0 2 0 0 // wide
end
8
// Index Slot ...
19 3 0 2 2 1 1 1 "Divine Armor" 60 20 0 9 0 0 0 0 0 0 1 0 0 2 0 0 0 1
end
12
0 7 0 3 2 1 1 1 "Elf Wings" 100 14 200 0 0 0 0 0 0 0 0 1 0 0 0
end
15
0 * 0 1 2 1 1 1 "Scroll" * 0 0 0 1 0 0 0 0 0
end)";

    const QByteArray xml = R"(<?xml version="1.0" encoding="utf-8"?>
<!-- A comment -- with dashes -->
<ItemList>
<Section Index="0"><Item Index="7" Slot="0" TwoHand="1" DropLevel="50" DamageMin="30"
  DamageMax="40" MagicPower="6" DarkWizard="0" DarkKnight="1" Name="Axe & Saw // Mk II"/></Section>
<Section Index="8"><Item Index="19" Slot="3" DropLevel="60" Defense="20" Name="Divine Armor"/>
</Section>
<Section Index="12"><Item Index="0" Slot="7" Defense="14" Name="Elf Wings"/></Section>
<Section Index="15"><Item Index="0" Slot="-1" Name="Scroll"/></Section>
</ItemList>)";
};

TEST_F(MuCatalog, ListsAWeaponOnceAtPlusZero) {
    const Catalog catalog = imported(text);
    EXPECT_EQ(catalog.skipped, 1);
    EXPECT_THAT(catalog.warnings, IsEmpty());
    const std::vector<Item> items = CatalogFile::items(catalog);
    ASSERT_THAT(items, SizeIs(3));
    EXPECT_EQ(items[0].id, "0,7");
    EXPECT_EQ(items[0].name, "Axe & Saw // Mk II");
    EXPECT_EQ(items[0].stats,
              (StatValues{{"weapon_min", 30}, {"weapon_max", 40}, {"magic_power", 6}}));
    EXPECT_THAT(items[0].blocks, ElementsAre("offhand"));
}

TEST_F(MuCatalog, ReadsSixClassColumnsOrSeven) {
    const Catalog catalog = imported(text);
    EXPECT_THAT(catalog.items[0].classes, ElementsAre("dark_knight", "magic_gladiator"));
    EXPECT_THAT(catalog.items[1].classes, ElementsAre("elf", "rage_fighter"));
}

TEST_F(MuCatalog, ReadsTheSameItemsFromEitherKindOfFile) {
    EXPECT_EQ(itemsOf(xml), itemsOf(text));
    EXPECT_EQ(itemsOf("\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n")), itemsOf(text));
    EXPECT_THAT(imported(xml).items[0].classes, ElementsAre("dark_knight"));
}

TEST_F(MuCatalog, GivesAPieceItsSetByIndexAndItsLevels) {
    const StockItem armor = imported(text).items[1];
    EXPECT_EQ(armor.set, "holy_spirit");
    EXPECT_EQ(armor.levels.at(13).stats.at("defense"), 20 + 49);
    EXPECT_EQ(armor.withKind.at("excellent").at("defense"), 4 + 12 + 4);
    EXPECT_EQ(imported(QByteArray(text).replace("19 3", "400 3")).items[1].set, "set_400");
}

TEST_F(MuCatalog, KnownWingsTakeTheBuiltInPercentagesAndTheFilesDefence) {
    EXPECT_EQ(imported(text).items[2].levels.at(1).stats,
              (StatValues{{"defense", 17}, {"wing_damage", 14}, {"wing_absorb", 14}}));
}

TEST_F(MuCatalog, UnknownWingsAreNamedInAWarning) {
    const Catalog catalog = imported(QByteArray(text).replace("0 7 0 3", "300 7 0 3"));
    EXPECT_EQ(catalog.items[2].levels[0].stats, (StatValues{{"defense", 14}}));
    EXPECT_THAT(warningsOf(catalog), HasSubstr("Elf Wings"));
}

TEST_F(MuCatalog, NamesTheLineWhereAFileIsCutOff) {
    EXPECT_THAT(causeOf(text.first(text.indexOf("Divine"))), HasSubstr("cut off at line 7"));
    EXPECT_THAT(causeOf(xml.first(xml.indexOf("Divine"))), HasSubstr("cut off at line 6"));
    EXPECT_THAT(warningsOf(imported(text.first(text.indexOf("12\n")))), HasSubstr("section 8"));
}

TEST_F(MuCatalog, NamesTheLineOfAFault) {
    const auto causeWith = [&](QByteArray file, const char* before, const char* after) {
        return causeOf(file.replace(before, after));
    };
    EXPECT_THAT(causeWith(text, "60 20", "60 2O"), HasSubstr("Line 7 has “2O”"));
    EXPECT_THAT(causeWith(text, "60 20 0 9", "60"), HasSubstr("cannot be told apart"));
    EXPECT_THAT(causeWith(text, "\"Elf Wings\"", "Wings"), HasSubstr("Line 10 lacks a name"));
    EXPECT_THAT(causeWith(text, "end\n8", "8"), HasSubstr("Line 4 opens a section"));
    EXPECT_THAT(causeWith(text, "end\n8", "end"), HasSubstr("Line 6 is outside"));
    EXPECT_THAT(causeOf("My server\n" + text), HasSubstr("Line 1 is outside"));
    EXPECT_THAT(causeWith(xml, "Index=\"19\"", ""), HasSubstr("Line 6 lacks the attribute Index"));
    EXPECT_THAT(causeWith(xml, "\"19\"", "19"), HasSubstr("Line 6 is not valid XML"));
}

TEST_F(MuCatalog, ReadsEachSeasonByItsHeadings) {
    const std::vector<Item> weapons = itemsOf(misread("01-mu-two-hand-column.txt"));
    ASSERT_THAT(weapons, SizeIs(2));
    EXPECT_EQ(weapons[0].stats, (StatValues{{"weapon_min", 8}, {"weapon_max", 13}}));
    EXPECT_THAT(weapons[0].blocks, IsEmpty());
    EXPECT_EQ(weapons[1].stats, (StatValues{{"weapon_min", 55}, {"weapon_max", 70}}));
    EXPECT_THAT(weapons[1].blocks, ElementsAre("offhand"));
    EXPECT_THAT(itemsOf(misread("16-mu-097-columns.txt")), ElementsAre(weapons[0]));

    const Catalog armours = imported(misread("02-mu-no-set-column.txt"));
    ASSERT_THAT(armours.items, SizeIs(2));
    EXPECT_THAT(armours.items[0].classes, ElementsAre("dark_wizard"));
    EXPECT_THAT(armours.items[1].classes, ElementsAre("dark_knight"));
    EXPECT_EQ(armours.skipped, 1);
}

TEST_F(MuCatalog, ReadsAttributesByAnyOfTheirNames) {
    const QByteArray file = misread("03-mu-item-xml.xml");
    const std::vector<Item> items = itemsOf(file);
    ASSERT_THAT(items, SizeIs(2));
    EXPECT_EQ(items[0].stats.at("defense_rate"), 60);
    EXPECT_EQ(items[1].stats.at("magic_power"), 59);
    EXPECT_THAT(warningsOf(imported(QByteArray(file).replace("MagicDamageRate", "Rise"))),
                HasSubstr("MagicPower"));
    EXPECT_THAT(causeOf(QByteArray(file).replace("DamageM", "HurtM")), HasSubstr("DamageMin"));
}

TEST_F(MuCatalog, HeadingsMayStandAboveTheSectionOrHeadOnlyTheFirstOfItsShape) {
    const Catalog catalog =
        imported("//Index\tX\tItem Name\tMax Dmg\tMin Dmg\tLevel\tDW/SM\tDK/BK\n0\n"
                 "1 1 \"Old Sword\" 9 5 3 0 1\nend\n1\n1 2 \"Old Axe\" 20 10 4 1 0\nend");
    ASSERT_THAT(catalog.items, SizeIs(2));
    EXPECT_EQ(catalog.items[1].levels[0].stats,
              (StatValues{{"weapon_min", 10}, {"weapon_max", 20}}));
    EXPECT_THAT(catalog.items[1].classes, ElementsAre("dark_wizard"));
    EXPECT_THAT(catalog.items[1].blocks, ElementsAre("offhand"));
}

TEST_F(MuCatalog, WithoutHeadingsALayoutIsTakenOnlyIfNoOtherFits) {
    const auto unheaded = [](const char* name) { return misread(name).replace("Name", "?"); };
    for (const char* name : {"01-mu-two-hand-column.txt", "16-mu-097-columns.txt"}) {
        EXPECT_EQ(itemsOf(unheaded(name)), itemsOf(misread(name))) << name;
    }
    EXPECT_THAT(causeOf(unheaded("02-mu-no-set-column.txt")), HasSubstr("section 8, from line 3"));
}

TEST_F(MuCatalog, RefusesAResultThatMakesNoSense) {
    const QByteArray file = misread("01-mu-two-hand-column.txt");
    EXPECT_THAT(causeOf(QByteArray(file).replace("55 70", "70 55")),
                HasSubstr("above their maximum: 4."));
    EXPECT_THAT(causeOf(QByteArray(file).replace("55 70 30", "55 70")), HasSubstr("Lines 3 and 4"));
    EXPECT_THAT(causeOf(QByteArray(file).replace("ReqStr", "DW")), HasSubstr("Line 3 has 40"));
}

TEST_F(MuCatalog, RefusesAFileOfAnotherGameOrWithoutGear) {
    EXPECT_THAT(causeOf(QByteArray("0\t").repeated(33)), HasSubstr("items of Metin2"));
    EXPECT_THAT(causeOf("<ItemList/>"), HasSubstr("None of its rows"));
}

} // namespace
} // namespace yunque::test
