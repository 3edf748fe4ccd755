// The commands beyond hit, stats and sweep, on files as a user would have them.
#include "app/io/files.h"
#include "app/text/strings.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/plans.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FileCommands : public testing::Test {
protected:
    int run(const QStringList& words) {
        const CommandResult result = runCommand(words);
        out = result.out;
        errors = result.errors;
        return result.status;
    }

    Json json(const QStringList& words) {
        EXPECT_EQ(run(words + QStringList{"--json"}), 0) << errors;
        return Json::parse(out);
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString file(const QString& name, const QByteArray& bytes) const {
        EXPECT_TRUE(Files::write(bytes, path(name)));
        return path(name);
    }

    static QString data(const std::string& name) { return qs(sourcePath("tests/data/" + name)); }
    static QString sample(const std::string& name) {
        return qs(sourcePath("resources/games/metin2/examples/" + name + ".yunque"));
    }

    std::string out;
    std::string errors;

private:
    QTemporaryDir m_folder;
};

TEST_F(FileCommands, ANameIsFoundWhicheverWayItsAccentsAreEncoded) {
    const QString plan = file("plan.yunque", R"({"format": 1, "ruleset": "metin2-paraiso",
        "characters": [{"name": "Mun\u0303oz", "class": "warrior", "level": 100,
                        "gear_sets": [{"name": "Dan\u0303o"}]}]})");
    EXPECT_EQ(run({"stats", plan, "--character", "Muñoz", "--set", "Daño"}), 0) << errors;
    EXPECT_EQ(
        run({"optimize", plan, "--attacker", "Muñoz", "--target", "Muñoz", "--also", "Muñoz"}), 0)
        << errors;
    EXPECT_EQ(run({"stats", plan, "--character", "Munoz"}), 1);
}

TEST_F(FileCommands, MatrixHasNullWhereTheAttackerLacksTheAttack) {
    const Json matrix = json({"matrix", sample("2-guide_normal_hit"), "--attack", "dash"});
    EXPECT_EQ(matrix.at("names"), Json::parse(R"(["Warrior", "Ninja"])"));
    EXPECT_EQ(matrix["mean"][0][1], json({"hit", sample("2-guide_normal_hit"), "--attacker",
                                          "Warrior", "--target", "Ninja", "--attack", "dash"})
                                        .at("mean"));
    EXPECT_TRUE(matrix["mean"][1][0].is_null());
}

TEST_F(FileCommands, AnImportIsAllOrNothingUnlessToldOtherwise) {
    const QString plan = path("guild.yunque");
    const QStringList import{
        "import", file("m.csv", "Name,Class,Level\nUno,sura,90\nDos,sura,noventa\n"), "-o", plan};
    EXPECT_EQ(run(import), 1);
    EXPECT_THAT(errors, HasSubstr("--ruleset"));
    EXPECT_EQ(run(import + QStringList{"--ruleset", "metin2-paraiso"}), 1);
    EXPECT_THAT(errors, HasSubstr("row 3, column C"));
    EXPECT_FALSE(QFileInfo::exists(plan));

    EXPECT_THAT(json(import + QStringList{"--ruleset", "metin2-paraiso", "--skip-bad"}).at("new"),
                ElementsAre("Uno"));
    const QByteArray before = Files::read(plan).value();
    EXPECT_EQ(run(import), 1);
    EXPECT_EQ(Files::read(plan).value(), before);
}

TEST_F(FileCommands, EachExportImportsBackToTheSameMatchups) {
    const Json expected = json({"matrix", sample("1-duel")}).at("mean");
    for (const QString name : {"out.csv", "out.xlsx"}) {
        ASSERT_EQ(run({"export", sample("1-duel"), "-o", path(name)}), 0);
        ASSERT_EQ(run({"import", path(name), "--ruleset", "metin2-paraiso", "-o",
                       path(name + ".yunque")}),
                  0)
            << errors;
        EXPECT_EQ(json({"matrix", path(name + ".yunque")}).at("mean"), expected);
    }
    EXPECT_EQ(run({"export", sample("1-duel"), "-o", path("out.html")}), 0);
    EXPECT_THAT(Files::read(path("out.html")).value().toStdString(),
                HasSubstr("<table class=\"heat\">"));
    EXPECT_EQ(run({"export", sample("1-duel"), "-o", path("out.doc")}), 2);
}

TEST_F(FileCommands, AShareCodeNamesItsOwnGame) {
    ASSERT_EQ(run({"share", data("format-1/mu.yunque"), "--character", "Brea"}), 0);
    const QString chat = file("chat.txt", QByteArray::fromStdString("mira: " + out));
    ASSERT_EQ(run({"import", chat, "-o", path("new.yunque")}), 0);
    EXPECT_EQ(
        json({"stats", path("new.yunque"), "--character", "Brea"}).at("totals").at("total_defense"),
        45108);
    EXPECT_EQ(run({"import", chat, "--ruleset", "pso2-late", "-o", path("other.yunque")}), 1);
    EXPECT_THAT(errors, HasSubstr("Jewel MU"));
}

TEST_F(FileCommands, ItemAndCatalogReadTheirFilesOrSayWhyNot) {
    const Json pasted = json({"item", data("tooltip-chat.txt"), "--ruleset", "metin2-paraiso"});
    EXPECT_EQ(pasted.at("item").at("slot"), "necklace");
    EXPECT_THAT(pasted.at("unread"), ElementsAre("brillo azul"));

    const QString list = file(
        "ItemList.xml",
        R"(<ItemList><Section Index="8"><Item Index="19" Slot="3" Name="Anvil Armor" DropLevel="50" Defense="77" DarkKnight="1"/></Section></ItemList>)");
    EXPECT_EQ(json({"catalog", list, "--ruleset", "mu-jewel"}).at("items").at(0).at("id"), "8,19");
    EXPECT_EQ(run({"catalog", list, "--ruleset", "metin2-paraiso"}), 1);
    EXPECT_EQ(run({"catalog", list}), 2);
}

TEST_F(FileCommands, ItemAndCatalogTakeAnEncoding) {
    const QStringList catalog{"catalog",   data("misread/09-metin2-proto.txt"),
                              "--names",   data("misread/09-metin2-names-code-page.txt"),
                              "--ruleset", "metin2-paraiso"};
    const QStringList turkish{"--encoding", "windows-1254"};
    EXPECT_EQ(json(catalog + turkish).at("items").at(0).at("name"), "Işık Kılıcı+0");
    EXPECT_EQ(run(catalog + QStringList{"--encoding", "turkish please"}), 2);
    EXPECT_THAT(errors, HasSubstr("not an encoding"));

    const QStringList item{"item", file("item.txt", "I\xFE\xFDk +9"), "--ruleset",
                           "metin2-paraiso"};
    EXPECT_EQ(json(item + turkish).at("item").at("name"), "Işık +9");
}

TEST_F(FileCommands, ItemAndImportKnowAServersItemsOnlyWhenGivenItsFile) {
    const QStringList game{"--ruleset", "mu-jewel"};
    const QStringList server{"--catalog", file("ItemList.xml", R"(<ItemList><Section Index="0">
        <Item Index="400" Slot="0" Name="Anvil Edge" DamageMin="70" DamageMax="90"/>
        </Section></ItemList>)")};

    const QStringList item{"item", file("item.txt", "Anvil Edge +0\nLuck")};
    EXPECT_FALSE(json(item + game).at("item").contains("catalog_id"));
    EXPECT_EQ(json(item + game + server).at("item").at("stats").at("weapon_max"), 90);
    EXPECT_EQ(run(item + game + QStringList{"--catalog", path("missing.xml")}), 1);
    EXPECT_THAT(errors, HasSubstr("missing.xml"));

    const QString table =
        file("m.csv", "Name,Class,Level,Weapon\nUno,dark_knight,400,Anvil Edge +0\n");
    const QStringList import{"import", table, "-o", path("guild.yunque")};
    EXPECT_EQ(run(import + game), 0);
    EXPECT_THAT(errors, HasSubstr("not in the catalogue"));
    ASSERT_EQ(run(import + game + server), 0) << errors;
    EXPECT_EQ(json({"stats", path("guild.yunque"), "--character", "Uno"})["totals"]["weapon_max"],
              90);
}

TEST_F(FileCommands, WeightsAndOptimizeTakeAGoal) {
    const QStringList matchup{sample("6-bag"), "--attacker", "Ascua", "--target", "Typical ninja"};
    const Json best = json(QStringList{"weights"} + matchup + QStringList{"--goal", "survival"})
                          .at("weights")
                          .at(0);
    EXPECT_GT(best.at("gain"), 0);
    EXPECT_GT(best.at("step"), 0);

    const Json found =
        json(QStringList{"optimize"} + matchup +
             QStringList{"--goal", "edge", "--top", "3", "--at-least", "critical=10"});
    EXPECT_EQ(found.at("proved"), true);
    ASSERT_EQ(found.at("results").size(), 3U);
    EXPECT_EQ(found["results"][0].at("items").size(), 8U);
    EXPECT_EQ(run(QStringList{"optimize"} + matchup + QStringList{"--goal", "glory"}), 1);
    EXPECT_EQ(run(QStringList{"optimize"} + matchup + QStringList{"--top", "few"}), 2);
}

TEST_F(FileCommands, OptimizeNamesTheBestSetAndThenWhatEachOtherChanges) {
    const QString plan = file("plan.yunque", R"({"format": 1, "ruleset": "metin2-paraiso",
        "characters": [{"name": "A", "class": "warrior", "level": 100, "items": [
            {"id": "i1", "name": "Blade", "slot": "weapon", "type": "sword",
             "stats": {"weapon_min": 200, "weapon_max": 200}},
            {"id": "i2", "name": "Twin", "slot": "necklace"},
            {"id": "i3", "name": "Twin", "slot": "necklace",
             "bonuses": [{"stat": "str", "value": 12}]}]}]})");
    ASSERT_EQ(run({"optimize", plan, "--attacker", "A", "--target", "A"}), 0) << errors;
    // GoogleTest's own expressions have no brackets on Windows.
    const QRegularExpression sets("1 +[0-9.]+ +Weapon +Blade\n"
                                  " +Necklace +Twin +Strength 12\n"
                                  " +2 +[0-9.]+ +Necklace +Twin\n");
    EXPECT_TRUE(QString::fromStdString(out).contains(sets)) << out;
}

} // namespace
} // namespace yunque::test
