// Tables as officers keep them.
#include "tests/app/io/roster/guild_support.h"

namespace yunque::test {
namespace {

QByteArray sheetFile(const std::string& name) {
    return QByteArray::fromStdString(readSource("tests/data/sheets/" + name));
}

std::string namesIn(const std::vector<Character>& characters) {
    return listed(characters, &Character::name);
}

TEST(RealSheets, EverySheetThatHoldsARosterIsRead) {
    EXPECT_EQ(namesIn(merged({metin2}, sheetFile("two-sheets.xlsx")).characters), "Ana, Zed");
}

TEST(RealSheets, WhatIsHiddenOrLeftOutOrGivenTwiceIsNamed) {
    const ImportPreview preview = imported({metin2}, sheetFile("hidden.xlsx"));
    EXPECT_EQ(namesIn(preview.characters), "Ana, Bea");
    EXPECT_EQ(preview.characters.at(0).level, 100);
    EXPECT_THAT(textOf(preview.warnings),
                testing::AllOf(testing::HasSubstr("“Us”, row 3: The row of “Bea” is hidden"),
                               testing::HasSubstr("“Old”: This sheet is hidden"),
                               testing::HasSubstr("“Notes”: This sheet has no headings"),
                               testing::HasSubstr("“Ana” is also in file, sheet “Us”, row 2")));
}

TEST(RealSheets, HeadingsMayTakeTwoRows) {
    const std::vector<QByteArray> tables{
        sheetFile("two-heading-rows.xlsx"),
        "Guerra\nNombre;Clase;Nivel;Resistencia;\n;;;Espada;Daga\nAna;Guerrero;99;30;40\n",
        "Member,,,Resistance,\nName,Class,Level,Sword,Dagger\nAna,Warrior,99,30,40\n"};
    for (const QByteArray& table : tables) {
        const Plan plan = merged({metin2}, table);
        EXPECT_EQ(namesIn(plan.characters), "Ana");
        EXPECT_EQ(totalOf(plan, 0, "resist_sword"), 30);
        EXPECT_EQ(totalOf(plan, 0, "resist_dagger"), 40);
    }
}

TEST(RealSheets, AGroupChangesWhatAKnownHeadingUnderItMeans) {
    const Plan plan =
        merged({metin2}, ",,,,Resistance\nName,Class,Level,Critical,Critical\nA,Sura,99,30,5\n");
    EXPECT_EQ(totalOf(plan, 0, "critical"), 30);
    EXPECT_EQ(totalOf(plan, 0, "resist_critical"), 5);
}

TEST(RealSheets, ClassesGoByTheirLaterNames) {
    const Plan mu = merged({"mu-jewel"}, sheetFile("mu-class-names.csv"));
    EXPECT_EQ(listed(mu.characters, &Character::classId), "dark_knight, elf, dark_wizard");

    const Plan pso2 = merged({"pso2-late"}, sheetFile("pso2-global.csv"));
    EXPECT_EQ(pso2.characters.at(0).classId, "techer");
    EXPECT_EQ(totalOf(pso2, 0, "s_atk") + totalOf(pso2, 0, "weapon_s_atk"), 2100);
}

TEST(RealSheets, TheEncodingIsNamedAndAnotherCanBeChosen) {
    GuildImport import = importInto({metin2}, {{"", "Name;Class;Level\nI\xFE\xFDk;Sura;90\n"}});
    EXPECT_EQ(import.sources().at(0).encoding, "windows-1252");
    import.setEncoding(0, "windows-1254");
    EXPECT_EQ(namesIn(previewOf(import).characters), "Işık");
    EXPECT_EQ(import.headings().size(), 3U);
}

TEST(RealSheets, APasteOfAnotherKindDoesNotFit) {
    const MemberColumns columns = importInto({metin2}, {}).columns();
    const auto fits = [&](const QString& text, const QStringList& ids) {
        return columns.fits(GridFile::fromClipboard(text), ids);
    };
    for (const char* id : {"name", "team", "note", "weapon", "stat/str"}) {
        EXPECT_FALSE(fits("Espada Luna Llena +9\nFuerza +12", {id})) << id;
    }
    for (const char* text : {"Espada Luna Llena", "Sura\nNinja", "21.500\n18.000", "10% Crítico"}) {
        EXPECT_FALSE(fits(text, {"name"})) << text;
    }
    EXPECT_TRUE(fits("Ana\tSura\t+12\n007\tNinja\t10 %", {"name", "class", "stat/critical"}));
    EXPECT_TRUE(fits("Espada Luna Llena +9\nPoison Sword +8", {"weapon"}));
    EXPECT_TRUE(fits("le falta Fuerza +12", {"note"}));
}

} // namespace
} // namespace yunque::test
