#include "app/io/roster/report.h"
#include "core/model/plan_json.h"
#include "tests/app/io/roster/guild_support.h"

namespace yunque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

QByteArray members() {
    return QByteArray::fromStdString(readSource("tests/data/members.csv"));
}

/// A level 100 warrior with more columns.
QByteArray warrior(const QByteArray& headings, const QByteArray& cells) {
    return "Name;Class;Level;" + headings + "\nA;Warrior;100;" + cells + '\n';
}

ImportPreview unfilled(const QByteArray& bytes) {
    GuildImport import = importInto({metin2}, {{"file", bytes}});
    import.setFilling(false);
    return previewOf(import);
}

double readAs(const QByteArray& heading, const QByteArray& cell, const std::string& stat) {
    return totalOf(merged({metin2}, warrior(heading, cell)), 0, stat);
}

TEST(GuildImport, AWeaponWithoutFiguresStaysFlagged) {
    const RuleSet& rules = ruleSet(metin2);
    for (const Character& member : unfilled(members()).characters) {
        QString faults;
        for (const Report::Fault& fault : Report::faults(rules, Glossary(rules.info()), member)) {
            faults += fault.text;
        }
        EXPECT_EQ(faults.contains("no figures"), member.name == "Aurora") << member.name;
    }
}

TEST(GuildImport, ReadsAnOfficersTable) {
    const Plan plan = merged({metin2}, members());
    ASSERT_EQ(plan.characters.size(), 4U);
    EXPECT_EQ(totalOf(plan, 0, "max_hp"), 21500);
    EXPECT_EQ(totalOf(plan, 0, "total_defense"), 502);
    EXPECT_EQ(totalOf(plan, 0, "weapon_min"), 100);
    EXPECT_EQ(totalOf(plan, 2, "average_damage"), -5);
    EXPECT_EQ(plan.characters[2].note, "bendición; cura");
    EXPECT_EQ(plan.characters[3].name, "007");
    EXPECT_EQ(plan.characters[3].note, "=nuevo");
    EXPECT_EQ(plan.characters[3].updated, importDay);
    EXPECT_NE(plan.characters[3].id, "");
    EXPECT_THAT(textOf(unfilled(members()).warnings),
                AllOf(HasSubstr("row 6, column D: Aurora"), HasSubstr("no figures")));
}

TEST(GuildImport, AnUnchangedTableChangesNothingNotEvenTheDate) {
    const Plan plan = merged({metin2}, members());
    const ImportPreview again = importInto(plan, {{"", members()}}).preview({2027, 1, 1});
    EXPECT_EQ(again.count(Status::Unchanged), 4);
    EXPECT_EQ(again.characters, plan.characters);
}

TEST(GuildImport, UpdatesAMemberAndKeepsWhatIsNotMentioned) {
    Plan plan = merged({metin2}, members());
    const ImportPreview preview = imported(plan, "nombre,vit,notas,PV\nBRÁSA,80,,-\n");
    ASSERT_EQ(preview.count(Status::Changed), 1);
    const ImportChange& change = preview.entries[0].changes.at(0);
    EXPECT_EQ(change.column + change.before + change.after, "Vitality9080");

    plan.characters = preview.characters;
    EXPECT_EQ(plan.characters[0].name, "Brasa");
    EXPECT_EQ(plan.characters[0].note, "tanque");
    EXPECT_EQ(totalOf(plan, 0, "max_hp"), 21500);
}

TEST(GuildImport, ReadsNumbersByTheirStat) {
    for (const char* cell : {"21.500", "21,500", "21 500", "21.500,00", "21,500.0", "2.15E+04"}) {
        EXPECT_EQ(readAs("HP", cell, "max_hp"), 21500) << cell;
    }
    EXPECT_EQ(readAs("Pet: attack", "5,5", "pet_attack"), 550);
    EXPECT_EQ(readAs("pet_attack", "550", "pet_attack"), 550);
    const Plan plan = merged({"pso2-late"}, "name;class;level;multiplier\nA;Hunter;75;121.275");
    EXPECT_EQ(totalOf(plan, 0, "multiplier"), 121.275);
}

TEST(GuildImport, APercentPicksThePercentStat) {
    EXPECT_EQ(readAs("HP", "10%", "hp_pct"), 10);
    EXPECT_EQ(readAs("% de vida", "10", "hp_pct"), 10);
    EXPECT_EQ(readAs("Defensa (%)", "10", "defense_pct"), 10);
    EXPECT_EQ(readAs("Attack value", "10 %", "attack_pct"), 10);
    EXPECT_EQ(readAs("Critical %", "10", "critical"), 10);
}

TEST(GuildImport, NamesEachUnreadableCellAndKeepsTheGoodRows) {
    const ImportPreview preview = imported(
        {metin2}, "Name;Class;Level;HP;Critical\nA;Ninja;90;lots;2,5\nB;Sura;90;1;1\nC;Elf;90;;\n"
                  ";Sura;90;;\nD;Sura;;;\nE;Sura;90;1;2;5\n#REF!;Sura;90;;\n");
    EXPECT_TRUE(preview.isBad());
    EXPECT_EQ(listed(preview.characters, &Character::name), "A, B");
    EXPECT_THAT(textOf(preview.problems()),
                AllOf(HasSubstr("row 2, column D: “lots”"), HasSubstr("row 2, column E: “2,5”"),
                      HasSubstr("row 4, column B: “Elf”"), HasSubstr("row 5, column A"),
                      HasSubstr("row 6, column C"), HasSubstr("row 7, column F"),
                      HasSubstr("row 8, column A")));
}

TEST(GuildImport, AnAmbiguousHeadingIsAProblemUntilMappedAndAnUnknownOneAWarning) {
    GuildImport import = importInto({metin2}, {{"", warrior("Attack value;Discord", "50;x")}});
    EXPECT_EQ(import.headings().at(3).state, ImportHeading::State::Ambiguous);
    EXPECT_TRUE(previewOf(import).isBad());

    import.mapHeading(3, "stat/attack");
    import.setFilling(false);
    const ImportPreview preview = previewOf(import);
    EXPECT_FALSE(preview.isBad());
    EXPECT_EQ(totalOf({metin2, "", preview.characters}, 0, "attack"), 50);
    EXPECT_THAT(textOf(preview.warnings), HasSubstr("Discord"));

    import.mapHeading(4, GuildImport::ignore);
    EXPECT_EQ(textOf(previewOf(import).warnings), "");
}

TEST(GuildImport, OfTwoColumnsForTheNameOrTheNoteTheLikelierIsRead) {
    const Plan plan =
        merged({metin2}, "Player,Character,Class,Level,Comment,Notes\nEva,A,Sura,9,x,y");
    EXPECT_EQ(plan.characters.at(0).name + plan.characters.at(0).note, "Ay");
}

TEST(GuildImport, ASkillNameThatTwoClassesShareIsTheMembersOwn) {
    const Plan plan =
        merged({metin2}, warrior("Usual attack", "Spirit Strike") + "B;Sura;90;Spirit Strike");
    EXPECT_EQ(plan.characters.at(0).usualAttack, "spirit_strike");
    EXPECT_EQ(plan.characters.at(1).usualAttack, "ghost_strike");
}

TEST(GuildImport, WarnsOfADefenceWithoutVitality) {
    EXPECT_THAT(textOf(unfilled(warrior("Defence", "500")).warnings), HasSubstr("Vitality"));
}

TEST(GuildImport, PassesOverTotalsRemarksAndRepeatedHeadings) {
    const QByteArray table = warrior("HP", "9000") + "Name;Class;Level;HP\nTotal;Sura;90;1\n" +
                             "Promedio;;95;4500,5\nAsk the officer\n";
    EXPECT_EQ(merged({metin2}, table).characters.size(), 2U);
}

TEST(GuildImport, NamesTheBadFilesAndLoadsTheRest) {
    const QByteArray plan = QByteArray::fromStdString(duelJson().dump());
    const ImportPreview preview =
        previewOf(importInto({metin2}, {{"empty", ""},
                                        {"half", plan.left(60)},
                                        {"photo", QByteArray("\x89PNG\0\0\1", 7)},
                                        {"other", QByteArray::fromStdString(muJson().dump())},
                                        {"plan", plan},
                                        {"cut", members().chopped(30)}}));
    EXPECT_EQ(preview.characters.size(), 5U);
    EXPECT_THAT(textOf(preview.problems()),
                AllOf(HasSubstr("empty: "), HasSubstr("half: "), HasSubstr("photo: "),
                      HasSubstr("other: It is for MU"), HasSubstr("cut, row 8")));
}

TEST(GuildImport, ANamesakeInAnotherTeamIsAnotherMember) {
    const QByteArray table = warrior("Team", "Ours") + "a;Sura;90;Theirs\n";
    const Plan plan = merged({metin2}, table);
    EXPECT_EQ(plan.characters.at(1).name, "a (Theirs)");
    EXPECT_EQ(merged(plan, table), plan);
}

TEST(GuildImport, AnIdOutlivesARename) {
    const Plan plan = merged({metin2}, warrior("Id", "m-1"));
    EXPECT_EQ(merged(plan, "id,name\nm-1,B\n").characters.at(0).name, "B");
}

TEST(GuildImport, OfNamesThatDifferInCaseTheExactOneWins) {
    const Plan plan = planOf(duelJson(R"({"name": "Ana"})", R"({"name": "ANA"})"));
    EXPECT_EQ(merged(plan, "name,level\nANA,7\n").characters.at(1).level, 7);
    EXPECT_THAT(textOf(imported(plan, "name,level\nana,7\n").problems()), HasSubstr("ANA, Ana"));
}

TEST(GuildImport, TellsItsPastesFromATooltip) {
    EXPECT_TRUE(GuildImport::looksImportable("Guerra\nNombre\tClase\nA\tSura"));
    EXPECT_TRUE(GuildImport::looksImportable(QString::fromStdString(writePlan({metin2}))));
    EXPECT_FALSE(GuildImport::looksImportable("Espada +9\nValor de ataque 10, 20\nFuerza +12"));
}

} // namespace
} // namespace yunque::test
