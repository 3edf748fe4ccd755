#include "app/text/language.h"
#include "core/sheets/make_sheet.h"
#include "tests/app/io/catalog/catalog_fixture.h"

#include <QStringEncoder>

namespace yunque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

/// A row of the 33-column layout. Blanks stand for tabs.
struct Row {
    QByteArray vnum = "900";
    QByteArray name = "Blade+0";
    QByteArray kind = "ITEM_WEAPON WEAPON_SWORD";
    QByteArray anti = "ANTI_MUDANG";
    QByteArray refined = "0";
    QByteArray bonuses = "APPLY_ATT_SPEED 15 APPLY_NONE 0 APPLY_NONE 0";
    QByteArray values = "0 11 12 13 14 15";

    QByteArray line() const {
        const QByteArrayList cells{vnum,    name,        kind,     "2",
                                   anti,    "0 0 0 0 0", refined,  "0 0 LEVEL 1 NONE 0",
                                   bonuses, values,      "0 0 0\n"};
        return cells.join(' ').replace(' ', '\t');
    }
};

QByteArray koreanHeader() {
    return QByteArray("\xB9\xF8\xC8\xA3\t").repeated(33) + '\n';
}

StatValues bladeStats() {
    return {{"magic_min", 11},  {"magic_max", 12},      {"weapon_min", 13},
            {"weapon_max", 14}, {"weapon_upgrade", 15}, {"attack_speed", 15}};
}

class Metin2Catalog : public CatalogFixture {
protected:
    Metin2Catalog() : CatalogFixture("metin2-paraiso") {}

    const QByteArray blade = Row().line();
};

TEST_F(Metin2Catalog, ReadsAWeaponsFiguresBonusesAndClasses) {
    const Catalog catalog = imported(koreanHeader() + blade);
    ASSERT_THAT(catalog.items, SizeIs(1));
    EXPECT_EQ(catalog.game, "metin2");
    EXPECT_EQ(catalog.items[0].type, "sword");
    EXPECT_EQ(catalog.items[0].levels[0].stats, bladeStats());
    EXPECT_THAT(catalog.items[0].classes, ElementsAre("warrior", "ninja", "sura"));
}

TEST_F(Metin2Catalog, TakesTheSlotAndItsFiguresFromTheSubtype) {
    const QByteArray none = "0 0 0 0 0 0";
    const auto items =
        itemsOf(Row{.vnum = "1", .kind = "ITEM_ARMOR ARMOR_FOOTS", .bonuses = none}.line() +
                Row{.vnum = "2", .kind = "ITEM_WEAPON WEAPON_ARROW", .bonuses = none}.line() +
                Row{.vnum = "3~9", .kind = "ITEM_ARMOR ARMOR_EAR", .bonuses = none}.line());
    ASSERT_THAT(items, SizeIs(3));
    EXPECT_EQ(items[0].stats, (StatValues{{"armor", 11}, {"armor_upgrade", 15}}));
    EXPECT_EQ(items[1].stats, (StatValues{{"arrow_attack", 13}}));
    EXPECT_EQ(items[2].slot, "earrings");
    EXPECT_EQ(items[2].id, "3");
}

TEST_F(Metin2Catalog, ReadsNumbersAsItReadsNames) {
    const Row numeric{.kind = "1 0", .anti = "32", .bonuses = "7 15 0 0 0 0"};
    EXPECT_EQ(itemsOf(numeric.line()), itemsOf(blade));
    EXPECT_THAT(imported(numeric.line()).items[0].classes, SizeIs(3));
}

TEST_F(Metin2Catalog, FindsColumnsByTheirHeadings) {
    QByteArray text = "Type SubType Vnum Name AntiFlags Value5 Value4 Value3 Value2 Value1 Value0 "
                      "APPLY_VALUE0 APPLY_TYPE0\n1 0 900 Blade+0 32 15 14 13 12 11 0 15 7\n";
    EXPECT_EQ(itemsOf(text.replace(' ', '\t')), itemsOf(blade));
}

TEST_F(Metin2Catalog, FindsAddedColumnsWithoutHeadings) {
    const Row wider{.refined = "0 77", .bonuses = "APPLY_NONE 0 " + Row().bonuses};
    EXPECT_EQ(itemsOf(wider.line()), itemsOf(blade));
}

TEST_F(Metin2Catalog, ReadsAnyLineEndsAndMarks) {
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    const QByteArrayList forms{blade.trimmed(), blade.trimmed() + "\t\t\r\n\r\n",
                               "\xEF\xBB\xBF" + blade, "My server\n" + koreanHeader() + blade,
                               QByteArray(utf16(QString::fromLatin1(blade)))};
    for (const QByteArray& form : forms) {
        EXPECT_EQ(itemsOf(form), itemsOf(blade));
    }
}

TEST_F(Metin2Catalog, GathersLevelsIntoAFamilyAndListsEachNumber) {
    const Catalog catalog =
        imported(Row{.vnum = "901"}.line() + blade + Row{.vnum = "902"}.line(),
                 "VNUM\tLOCALE_NAME\r\n900\tLe\xF3n +0\r\n901\tLe\xF3n+1\r\n902\tOtra+0");
    ASSERT_THAT(catalog.items, SizeIs(2));
    EXPECT_EQ(catalog.items[0].name, "León");
    const std::vector<Item> items = CatalogFile::items(catalog);
    ASSERT_THAT(items, SizeIs(3));
    EXPECT_EQ(items[1].id, "901");
    EXPECT_EQ(items[1].name, "León+1");
    EXPECT_EQ(items[1].upgrade, 1);
}

TEST_F(Metin2Catalog, GoesByNumbersAndUpgradeChainsWhereNamesAreGarbled) {
    const QByteArray korean = "\xB8\xB8\xBF\xF9";
    const Catalog catalog = imported(Row{.name = korean, .refined = "901"}.line() +
                                     Row{.vnum = "901", .name = korean}.line());
    ASSERT_THAT(catalog.items, SizeIs(1));
    EXPECT_EQ(catalog.items[0].name, "#900");
    EXPECT_THAT(warningsOf(catalog), HasSubstr("item_names.txt: 1"));
}

TEST_F(Metin2Catalog, TellsAccentsFromAnotherCodePage) {
    EXPECT_EQ(itemsOf(Row{.name = "Po\xE7\xE3o"}.line())[0].name, "Poção");
    EXPECT_EQ(itemsOf(Row{.name = "\xC5\xCD\xB9\xF8(black)"}.line())[0].name, "#900");
}

TEST_F(Metin2Catalog, KeepsAnUnknownBonusOnItsItemWhereThePlannerFlagsIt) {
    const Catalog catalog =
        imported(Row{.bonuses = "APPLY_LUCK 4 APPLY_NONE 0 APPLY_NONE 0"}.line());
    const Json json = Json::parse(CatalogFile::json(catalog));
    EXPECT_EQ(json["unknown"], Json::parse(R"({"APPLY_LUCK": 1})"));
    EXPECT_EQ(json["items"][0]["stats"]["APPLY_LUCK"], 4);

    const Sheet sheet = sheetOf(R"({"gear_sets": [{"name": "S", "items": ["900"]}], "items": )" +
                                json["items"].dump() + '}');
    EXPECT_THAT(codesOf(sheet.flags), testing::Contains("stat_not_counted"));
}

TEST_F(Metin2Catalog, CountsEveryRowThatMakesNoItem) {
    const Catalog catalog = imported(blade + blade + Row{.vnum = "1", .kind = "ITEM_USE 0"}.line() +
                                     Row{.vnum = "2", .kind = "ITEM_ARMOR ARMOR_PENDANT"}.line() +
                                     Row{.vnum = "3", .anti = "60"}.line());
    EXPECT_EQ(catalog.skipped, 4);
    EXPECT_THAT(catalog.warnings, SizeIs(3));
    EXPECT_THAT(warningsOf(catalog), HasSubstr("ARMOR_PENDANT (1)"));
}

TEST_F(Metin2Catalog, NamesTheLineOfAFault) {
    EXPECT_THAT(causeOf(blade + blade.first(60)), HasSubstr("cut off at line 2"));
    EXPECT_THAT(causeOf(koreanHeader()), HasSubstr("cut off at line 1"));
    EXPECT_THAT(causeOf(blade + blade.first(60) + '\n' + blade), HasSubstr("Line 2 ends after"));
    EXPECT_THAT(causeOf(blade + Row{.values = "0 0 0 x 0 0"}.line()), HasSubstr("Line 2 has “x”"));
    EXPECT_THAT(causeOf(QByteArray("1\t").repeated(70)), HasSubstr("Line 1 has 70 columns"));
}

TEST_F(Metin2Catalog, SaysWhatAWrongFileIs) {
    EXPECT_THAT(causeOf("\n"), HasSubstr("empty"));
    EXPECT_THAT(causeOf("Dear guild,"), HasSubstr("neither"));
    EXPECT_THAT(causeOf("900\tBlade\n"), HasSubstr("only names"));
    EXPECT_THAT(causeOf(blade, blade), HasSubstr("not Metin2's item_names.txt"));
    EXPECT_THAT(causeOf("<ItemList/>"), HasSubstr("items of MU Online"));
}

TEST_F(Metin2Catalog, PrefersTheNamesInTheUsersLanguage) {
    const QString proto = written("item_proto.txt", blade);
    EXPECT_EQ(CatalogFile::namesBeside(proto), "");
    const QString german = written("item_names_de.txt", "-");
    EXPECT_EQ(CatalogFile::namesBeside(proto), german);

    const QString spanish = written("Item_Names_ES.txt", "-");
    const QString plain = written("item_names.txt", "-");
    Language language;
    language.use("es");
    EXPECT_EQ(CatalogFile::namesBeside(proto), spanish);
    language.use("en");
    EXPECT_EQ(CatalogFile::namesBeside(proto), plain);
}

TEST_F(Metin2Catalog, ReadsNamesInANamedEncodingAndSaysWhichItUsed) {
    const QString proto = written("proto", misread("09-metin2-proto.txt"));
    const QString names = written("turkish", misread("09-metin2-names-code-page.txt"));
    EXPECT_EQ(CatalogFile::read(game, proto, names).value().encoding, "windows-1252");

    const Catalog catalog = CatalogFile::read(game, proto, names, "windows-1254").value();
    EXPECT_EQ(catalog.encoding, "windows-1254");
    EXPECT_EQ(CatalogFile::items(catalog).at(0).name, "Işık Kılıcı+0");
}

TEST_F(Metin2Catalog, ReadsTheFilesAsASpreadsheetSavesThem) {
    const QByteArray proto = misread("09-metin2-proto.txt");
    const std::vector<Item> wanted = itemsOf(proto, "290\tLuna Llena+0");
    for (const char separator : {';', ','}) {
        EXPECT_EQ(itemsOf(QByteArray(proto).replace('\t', separator),
                          QByteArray("290\tLuna Llena+0").replace('\t', separator)),
                  wanted);
    }
    EXPECT_EQ(itemsOf(QByteArray(proto).replace("290", "2.90E+02").replace("57", "57.0"),
                      "Luna\xA0Llena+0\t290"),
              wanted);
    EXPECT_THAT(causeOf(QByteArray(proto).replace("290", "2.9E+02")),
                testing::HasSubstr("2.9E+02"));
    EXPECT_THAT(warningsOf(imported(proto, "VNUM\tNAME\n290\tLuna\n29l\tSol")),
                testing::HasSubstr("no number: 3."));
}

TEST_F(Metin2Catalog, RefusesMinimumsAboveMaximums) {
    EXPECT_THAT(causeOf(misread("09-metin2-proto.txt").replace("57\t73", "73\t57")),
                testing::HasSubstr("above their maximum: 2."));
}

} // namespace
} // namespace yunque::test
