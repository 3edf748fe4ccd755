#include "app/io/catalog/stored_json.h"
#include "app/text/strings.h"
#include "tests/app/cli/run_command.h"
#include "tests/app/io/catalog/catalog_fixture.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

using testing::HasSubstr;
using Traits = std::map<std::string, std::string>;

class MonsterFile : public CatalogFixture {
protected:
    MonsterFile() : CatalogFixture("metin2-paraiso") {}

    static QByteArray seed(const std::string& name) {
        return QByteArray::fromStdString(readSource("tests/fuzz/seeds/" + name));
    }
};

TEST_F(MonsterFile, TheClassicLayoutTakesTheFirstRaceAndOnlyFlaggedThresholds) {
    const Catalog catalog =
        imported(seed("mob_proto.txt"), "VNUM\tNAME\r\n7001\tOgro\r\n7002\t???\r\n");
    ASSERT_EQ(catalog.monsters.size(), 2);
    const Character& ogre = catalog.monsters[0];
    EXPECT_EQ(ogre.name, "Ogro");
    EXPECT_EQ(ogre.monster, (Traits{{"vnum", "7001"},
                                    {"rank", "boss"},
                                    {"race", "undead"},
                                    {"element", "dark"},
                                    {"strikes", "magic"}}));
    EXPECT_EQ(ogre.stats, (StatValues{{"str", 50},
                                      {"weapon_min", 100},
                                      {"weapon_max", 150},
                                      {"hp", 90000},
                                      {"regen_cycle", 10},
                                      {"regen_pct", 5},
                                      {"defense", 70},
                                      {"attack_speed", 120},
                                      {"resist_bell", -20},
                                      {"damage_multiplier", 24000},
                                      {"rage_below", 15},
                                      {"immune_stun", 1}}));
    EXPECT_EQ(catalog.monsters[1].name, "Monster 7002");
    EXPECT_EQ(catalog.monsters[1].stats, (StatValues{{"hp", 50000}}));
    EXPECT_EQ(readStoredCatalog(writeStoredCatalog(catalog))->monsters, catalog.monsters);
}

TEST_F(MonsterFile, TheLaterLayoutHasItsElementsInColumns) {
    const Character monster = imported(seed("mob_proto_later.txt")).monsters.at(0);
    EXPECT_EQ(monster.monster, (Traits{{"vnum", "7001"},
                                       {"rank", "s_knight"},
                                       {"race", "devil"},
                                       {"element", "fire"},
                                       {"strikes", "arrow"}}));
    EXPECT_EQ(monster.stats.at("resist_arrow"), 40);
    EXPECT_EQ(monster.stats.at("damage_multiplier"), 20000);
}

TEST_F(MonsterFile, ADamagedOrCutOffOneIsRefusedWithItsLine) {
    const QByteArray whole = seed("mob_proto.txt");
    EXPECT_THAT(causeOf(whole.chopped(40)), HasSubstr("line 4"));
    EXPECT_THAT(causeOf(QByteArray(whole).replace("50000", "5o000")), HasSubstr("ine 3"));
    EXPECT_THAT(causeOf(QByteArray(whole).replace("BOSS", "B0SS")), HasSubstr("Line 2"));
}

TEST_F(MonsterFile, AnUnknownTypeIsNamed) {
    EXPECT_TRUE(imported(seed("mob_proto.txt")).warnings.isEmpty());
    EXPECT_THAT(imported(seed("mob_proto.txt").replace("\tSTONE\t", "\tPIEDRA\t"))
                    .warnings.join(' ')
                    .toStdString(),
                HasSubstr("PIEDRA"));
}

TEST_F(MonsterFile, AStoredOneOfFormatTwoOpens) {
    const auto catalog = readStoredCatalog(
        QByteArray::fromStdString(readSource("tests/data/format-2/catalog.json")));
    EXPECT_EQ(catalog.value().monsters.at(0).stats.at("hp"), 90000);
}

TEST_F(MonsterFile, TheCommandLineFightsOneOfAServersOwn) {
    const QStringList fight{
        "fight",      qs(sourcePath("resources/games/metin2/examples/1-duel.yunque")),
        "--attacker", "Brasa",
        "--target",   "monster:7002"};
    EXPECT_EQ(runCommand(fight).status, 1);
    EXPECT_THAT(
        runCommand(fight + QStringList{"--monsters", written("mobs", seed("mob_proto.txt"))}).out,
        HasSubstr("Brasa kills Monster 7002 in"));
}

} // namespace
} // namespace yunque::test
