#include "app/io/share/packed_json.h"
#include "app/io/share/share_code.h"
#include "core/model/plan_json.h"
#include "tests/app/io/full_build.h"
#include "tests/app/io/roster/guild_support.h"

#include "core/sheets/plan_check.h"
#include <QCryptographicHash>
#include <QRegularExpression>

#include <tuple>

namespace yunque::test {
namespace {

using testing::HasSubstr;

Character built(const std::string& game, unsigned seed = 1) {
    std::mt19937 random(seed);
    return fullBuild(ruleSet(game).info(), random);
}

QString codeOf(const Character& character, const std::string& game = metin2) {
    return ShareCode::write({game}, character);
}

std::string refusalOfCode(const QString& text) {
    const auto codes = ShareCode::findAll(text);
    return codes.empty() ? "none" : codes.front() ? "" : codes.front().error().toStdString();
}

TEST(ShareCode, AFullBuildOfEachGameFitsAChatMessageAndComesBack) {
    for (const std::string& game : ruleSetIds()) {
        for (unsigned seed = 0; seed < 5; ++seed) {
            const Character character = built(game, seed);
            const QString code = codeOf(character, game);
            EXPECT_TRUE(code.contains(QRegularExpression("^[A-Za-z0-9]{1,1999}$"))) << code.size();
            EXPECT_EQ(ShareCode::findAll(code).at(0).value().character, character);
        }
    }
}

TEST(ShareCode, LongItemIdsGiveWayToTheLimit) {
    Character character = built(metin2);
    for (std::size_t i = 0; i < character.items.size(); ++i) {
        const QByteArray id = QByteArray::fromStdString(character.items[i].id);
        character.items[i].id =
            QCryptographicHash::hash(id, QCryptographicHash::Sha256).toHex().toStdString();
        character.gearSets[0].items[i].item = character.items[i].id;
    }
    EXPECT_LT(codeOf(character).size(), 2000);
    EXPECT_EQ(totalOf(merged({metin2}, codeOf(character).toUtf8()), 0, "total_defense"),
              totalOf({metin2, "", {character}}, 0, "total_defense"));
}

TEST(ShareCode, CodesOfTheFirstVersionStillRead) {
    for (const std::string game : {"metin2", "pso2", "mu"}) {
        const std::string path = "tests/data/format-1/" + game + "-code";
        const Shared shared =
            ShareCode::findAll(QString::fromStdString(readSource(path + ".txt"))).at(0).value();
        const Plan wanted = openPlan(readSource(path + ".json")).value();
        EXPECT_EQ(shared.ruleSet, wanted.ruleSet);
        EXPECT_EQ(shared.character, wanted.characters.at(0));
    }
}

TEST(ShareCode, IsOfTheSecondVersionOnlyWithAKeyThatTheFirstLacks) {
    const Plan plan = readPlan(readSource("tests/data/format-2/metin2.yunque")).value();
    const auto stored = ShareCode::findAll(
        QString::fromStdString(readSource("tests/data/format-2/metin2-codes.txt")));
    Character copied = plan.characters.at(2);
    const QString ofCopied = codeOf(copied);
    copied.copying.reset();
    EXPECT_TRUE(ofCopied.startsWith("YNQ2x"));
    EXPECT_EQ(ShareCode::findAll(ofCopied).at(0).value().character, copied);
    for (std::size_t i = 0; i < 2; ++i) {
        const QString code = codeOf(plan.characters[i]);
        EXPECT_TRUE(code.startsWith("YNQ2x"));
        EXPECT_EQ(ShareCode::findAll(code).at(0).value().character, plan.characters[i]);
        EXPECT_EQ(stored.at(i).value().character, plan.characters[i]);
    }
    EXPECT_TRUE(codeOf(built(metin2)).startsWith("YNQ1x"));
}

TEST(ShareCode, ItsWordsAndFingerprintsNeverChange) {
    const QByteArray words = packedWords().join(' ').toUtf8();
    EXPECT_EQ(QCryptographicHash::hash(words, QCryptographicHash::Md5).toHex().toStdString(),
              "2b57c3ba49b06ef304144e6a60692800");
    EXPECT_EQ(ShareCode::fingerprint({metin2, R"({"b": [1.5, null], "a": 2})"}), "RWw0K5He");
}

TEST(ShareCode, IsFoundInAChat) {
    const QString code = codeOf(built(metin2));
    QString wrapped = "> mira: " + code;
    for (qsizetype at = 10; at < wrapped.size(); at += 70) {
        wrapped.insert(at, "\r\n> ");
    }
    const auto codes =
        ShareCode::findAll("Mine is `" + code + "`, ok?\n" + wrapped + " y " + code + code);
    ASSERT_EQ(codes.size(), 4U);
    for (const auto& found : codes) {
        EXPECT_EQ(found.value().character, built(metin2));
    }
}

TEST(ShareCode, ACutOneIsIncompleteWhateverFollows) {
    const QString code = codeOf(built(metin2));
    for (qsizetype size = 5; size < code.size(); size += 37) {
        EXPECT_THAT(refusalOfCode(code.left(size)), HasSubstr("incomplete"));
    }
    const auto codes = ShareCode::findAll(code.left(300) + " and then " + code);
    EXPECT_THAT(codes.at(0).error().toStdString(), HasSubstr("incomplete"));
    EXPECT_TRUE(codes.at(1).has_value());
}

TEST(ShareCode, AnyAlteredLetterMakesItDamaged) {
    const QString code = codeOf(characterOf("{}"));
    for (qsizetype at = 5; at < code.size(); ++at) {
        QString altered = code;
        altered[at] = altered[at] == 'A' ? 'B' : 'A';
        EXPECT_THAT(refusalOfCode(altered), HasSubstr("damaged")) << at;
    }
}

TEST(ShareCode, ANewerVersionSaysSo) {
    EXPECT_THAT(refusalOfCode("YNQ3xabc"), HasSubstr("newer version"));
}

TEST(ShareCode, RefusesBytesThatStandForTooMuch) {
    yunque::Json repeats;
    for (int count = 0; count < 2000; ++count) {
        repeats.push_back(std::string(1000, 'x'));
    }
    EXPECT_FALSE(unpackJson(packJson(repeats)));
    EXPECT_FALSE(unpackJson(QByteArray(100'000, '\x0C')));
    EXPECT_FALSE(unpackJson(packJson("a long text").chopped(1)));
}

TEST(ShareCode, AnotherGamesIsNamedButAVariantsIsTaken) {
    const QByteArray code = codeOf(built("pso2-early"), "pso2-early").toUtf8();
    EXPECT_THAT(textOf(imported({metin2}, code).problems()), HasSubstr("PSO2"));
    EXPECT_EQ(merged({"pso2-late"}, code).characters.size(), 1U);
    EXPECT_EQ(GuildImport::ruleSetOf({"", code}), "pso2-early");
}

TEST(ShareCode, OtherServerRulesWarn) {
    const QByteArray code = ShareCode::write({metin2, R"({"a":1,"b":2})"}, built(metin2)).toUtf8();
    EXPECT_THAT(textOf(imported({metin2}, code).warnings), HasSubstr("server rules"));
    EXPECT_EQ(textOf(imported({metin2, R"({"b":2,"a":1.0})"}, code).warnings), "");
}

TEST(ShareCode, ReplacesTheWornSetAndKeepsWhatIsTheOfficers) {
    Character member = built(metin2, 1);
    member.team = "Ours";
    member.note = "tank";
    member.items.push_back({.id = "spare", .slot = "shoes"});
    member.gearSets.push_back({"Other", {{member.items.front().id}}});
    Character fresh = built(metin2, 2);
    fresh.id = member.id;
    fresh.team = "Mine";

    const Plan plan = merged({metin2, "", {member}}, codeOf(fresh).toUtf8());
    const Character& after = plan.characters.at(0);
    EXPECT_EQ(std::tie(after.name, after.team, after.note),
              std::tie(fresh.name, member.team, member.note));
    EXPECT_EQ(after.items.size(), fresh.items.size() + 2);
    EXPECT_EQ(after.items.front(), member.items.front());
    EXPECT_EQ(totalOf(plan, 0, "total_attack"), totalOf({metin2, "", {fresh}}, 0, "total_attack"));
    EXPECT_EQ(imported(plan, codeOf(fresh).toUtf8()).count(Status::Unchanged), 1);
}

} // namespace
} // namespace yunque::test
