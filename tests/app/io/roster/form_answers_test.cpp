#include "app/io/roster/cells/timestamps.h"
#include "app/io/roster/guild_export.h"
#include "app/io/share/share_code.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"
#include "tests/app/io/roster/guild_support.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* formHeadings =
    "Marca temporal;1. ¿Cómo se llama tu personaje?;¿Qué clase juegas?;¿Qué nivel es tu personaje?;"
    "¿Cuánta vida tienes? (sin bufos);¿Qué arma usas?;¿Vienes el sábado?\n";

Plan answered(const QByteArray& rows, const Plan& plan = {metin2}) {
    return merged(plan, formHeadings + rows);
}

Character answering(const QByteArray& cells) {
    return answered(";Ana;" + cells + '\n').characters.at(0);
}

TEST(FormAnswers, AClassMayComeWithItsBranchOrBeToldByIt) {
    const std::map<QByteArray, std::string> answers{
        {"sura mn", "sura black_magic"},   {"Guerrero (mental)", "warrior mental"},
        {"ninja de dagas", "ninja blade"}, {"chami cura", "shaman healing"},
        {"arquera", "ninja archer"},       {"body warrior", "warrior body"}};
    for (const auto& [cell, meaning] : answers) {
        const Character member = answering(cell + ";99");
        EXPECT_EQ(member.classId + ' ' + member.branch, meaning);
        EXPECT_FALSE(member.filledIn.traits.contains("branch")) << meaning;
    }
    EXPECT_EQ(merged({"pso2-late"}, "Name;Class;Level\nA;Hu/Fi;75").characters.at(0).subclass,
              "fighter");
    EXPECT_EQ(merged({metin2}, "Nick;¿De qué vas?;Nivel\nAna;sura mn;99").characters.at(0).classId,
              "sura");
}

TEST(FormAnswers, AFigureMayBeShortenedOrHaveWordsAroundIt) {
    for (const QByteArray cell :
         {"21,5k", "21.5 K", "21,5 mil", "21500 aprox", "unos 21.500", "~21500", "21,5k de vida"}) {
        EXPECT_EQ(totalOf(answered(";Ana;sura;lvl 104;" + cell + '\n'), 0, "max_hp"), 21500)
            << cell.toStdString();
    }
    EXPECT_EQ(answering("sura;Nv.104").level, 104);
    EXPECT_TRUE(answering("sura;99;No se").filledIn.stats.contains("max_hp"));
    for (const QByteArray cell :
         {"20-22k", "1.500k", "menos de 20000", "20000 de defensa", "20000+"}) {
        EXPECT_TRUE(imported({metin2}, formHeadings + (";Ana;sura;99;" + cell + '\n')).isBad())
            << cell.toStdString();
    }
}

TEST(FormAnswers, AWeaponThatTheCatalogueLacksGetsTypicalFiguresThatAreMarked) {
    const ImportPreview preview =
        imported({metin2}, formHeadings +
                               QByteArray(";A;ninja;99;;Arco Lunar +9\n;B;ninja dagas;99;;Colmillo "
                                          "+8\n;C;guerrero;99;;espada batalla +9\n"));
    EXPECT_FALSE(preview.isBad());
    EXPECT_EQ(listed(preview.characters,
                     [](const Character& one) { return wornIn(one, weaponSlot)->type; }),
              "bow, dagger, sword");
    EXPECT_TRUE(preview.characters[0].filledIn.stats.contains("weapon_max"));
    EXPECT_FALSE(preview.characters[2].filledIn.stats.contains("weapon_max"));
    EXPECT_THAT(preview.groupedWarnings().filter("catalogue").join('\n').toStdString(),
                HasSubstr("A: Arco Lunar +9 (Bow), B: Colmillo +8 (Dagger)."));
}

TEST(FormAnswers, OfTwoAnswersTheLaterCountsByItsTimeOrElseItsRow) {
    const Plan timed = answered(
        "13/3/2026 9:05:00 p. m.;Ana;sura;99;20k\n13/3/2026 11:00:00 a. m.;ana;sura;98;19k;;Sí\n");
    ASSERT_EQ(timed.characters.size(), 1U);
    EXPECT_EQ(totalOf(timed, 0, "max_hp"), 20000);
    EXPECT_EQ(timed.guild.history.at(0).date, "2026-03-13");
    EXPECT_EQ(answered(";Ana;sura;99\n;Ana;sura;98\n").characters.at(0).level, 98);
    EXPECT_EQ(readTimestamps({"3/4/2026", "3/14/2026"}).front().date(), QDate(2026, 3, 4));
}

TEST(FormAnswers, AnUnreadableCellCostsThatCellAndItsCorrectionIsRemembered) {
    const QByteArray form =
        formHeadings + QByteArray(";Ana;sura oscuro;99;mucha\n;Bea;sura;99;mucha\n");
    GuildImport import = importInto({metin2}, {{"form", form}});
    const ImportPreview first = previewOf(import);
    EXPECT_EQ(first.count(Status::New), 2);
    EXPECT_THAT(textOf(first.problems()), AllOf(HasSubstr("row 2, column C: “oscuro”"),
                                                HasSubstr("These would do: Weapons, Black magic."),
                                                HasSubstr("row 3, column E")));

    import.correct(first.cells.at(0), "Black magic");
    import.correct(first.cells.at(1), "20k");
    import.mapHeading(6, GuildImport::ignore);
    const Plan remembering{.ruleSet = metin2, .guild = previewOf(import).records};
    const ImportPreview again = imported(readPlan(writePlan(remembering)).value(), form);
    EXPECT_EQ(again.characters.at(0).branch, "black_magic");
    EXPECT_EQ(totalOf({metin2, "", again.characters}, 0, "max_hp"), 20000);
    EXPECT_EQ(again.problems().size(), 1U) << "a figure is one member's";
    EXPECT_EQ(textOf(again.warnings), "");
}

TEST(FormAnswers, OtherColumnsAreTheOfficersAndStayOutOfShareCodes) {
    Plan plan = answered(";Ana;sura;99;;;Tal vez\n");
    const auto own = plan.characters.at(0).ownColumns;
    EXPECT_EQ(own.at("¿Vienes el sábado?"), "Tal vez");
    const RuleSet& rules = ruleSet(metin2);
    EXPECT_EQ(merged({metin2}, GridFile::toCsv(guildTable(plan, rules, Glossary(rules.info()))))
                  .characters.at(0)
                  .ownColumns,
              own);

    const QString code = ShareCode::write(plan, plan.characters.front());
    EXPECT_TRUE(ShareCode::findAll(code).at(0)->character.ownColumns.empty());
    EXPECT_EQ(merged(plan, code.toUtf8()).characters.at(0).ownColumns, own);
}

TEST(FormAnswers, AListWithoutHeadingsIsToldByItsColumns) {
    for (const QByteArray list :
         {"Daga\tninja\t95\nSol\tchaman luz\t88\n", "1;ninja;Daga;95\n2;chaman luz;Sol;88",
          "Daga - ninja - 95\nSol chaman luz lvl 88"}) {
        const Plan plan = merged({metin2}, list);
        EXPECT_EQ(listed(plan.characters,
                         [](const Character& one) {
                             return one.name + one.classId + std::to_string(one.level);
                         }),
                  "Daganinja95, Solshaman88");
    }
}

TEST(FormAnswers, ABareListBesideAFormIsSuggestedAsTheRivalsAndMovesNoMember) {
    GuildImport import =
        importInto({metin2}, {{"form", formHeadings + QByteArray(";Ana;sura;99\n")},
                              {"list", "Ana;ninja;90\nB;sura;91\nC;sura;92\nD;sura;93\n"}});
    import.setSuggestingTeams(true);
    EXPECT_EQ(listed(previewOf(import).characters, &Character::team),
              "Ours, Theirs, Theirs, Theirs, Theirs");
    import.setTeam(previewOf(import).teams.at(1).table, "Lobos");
    EXPECT_EQ(previewOf(import).characters.at(1).name, "Ana (Lobos)");
}

TEST(FormAnswers, TheOtherGamesFormsAreReadToo) {
    const Plan mu = merged(
        {"mu-jewel"},
        "What's your in-game name?,Class,Level,Damage,Reflect\nA,BK full agi,400,50k-1.2kk,none\n");
    EXPECT_EQ(totalOf(mu, 0, "damage_max"), 1'200'000);
    EXPECT_FALSE(mu.characters.at(0).filledIn.stats.contains("reflect"));
    const Plan pso2 = merged(
        {"pso2-late"}, "¿Cómo te llamas?;Clase;Nivel;¿Cuánto S-ATK tienes?\nA;Hunter;lv75;2,1k\n");
    EXPECT_EQ(totalOf(pso2, 0, "s_atk") + totalOf(pso2, 0, "weapon_s_atk"), 2100);
}

} // namespace
} // namespace yunque::test
