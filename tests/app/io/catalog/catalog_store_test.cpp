#include "app/io/catalog/catalog_store.h"

#include "app/io/catalog/stored_json.h"
#include "tests/app/io/catalog/catalog_fixture.h"

namespace yunque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class CatalogStoreTest : public CatalogFixture {
protected:
    CatalogStoreTest() : CatalogFixture("mu-jewel") {}

    const QByteArray fixture =
        QByteArray::fromStdString(readSource("tests/data/format-1/catalog.json"));
    const CatalogStore store{folder.filePath("catalogs")};
    Catalog catalog = readStoredCatalog(fixture).value();
};

TEST_F(CatalogStoreTest, ReadsFormat1) {
    EXPECT_EQ(catalog.name, "Mi servidor/Item.txt");
    EXPECT_EQ(catalog.unknown.at("LUCK"), 2);
    ASSERT_THAT(catalog.items, SizeIs(1));
    EXPECT_EQ(catalog.items[0].levels.at(1).stats, (StatValues{{"weapon_max", 43}}));
    EXPECT_THAT(catalog.items[0].fits, ElementsAre("offhand"));
}

TEST_F(CatalogStoreTest, GivesBackEveryKeyForItsOwnGameAlone) {
    ASSERT_TRUE(store.save(catalog));
    const CatalogStore::Loaded loaded = store.load("mu");
    ASSERT_THAT(loaded.catalogs, SizeIs(1));
    EXPECT_EQ(Json::parse(writeStoredCatalog(loaded.catalogs[0]).toStdString()),
              Json::parse(fixture.toStdString()));
    EXPECT_THAT(store.load("metin2").catalogs, IsEmpty());
}

TEST_F(CatalogStoreTest, ReplacesOneOfTheSameName) {
    ASSERT_TRUE(store.save(catalog));
    catalog.skipped = 9;
    ASSERT_TRUE(store.save(catalog));
    ASSERT_THAT(store.load("mu").catalogs, SizeIs(1));
    EXPECT_EQ(store.load("mu").catalogs[0].skipped, 9);
}

TEST_F(CatalogStoreTest, KeepsAnyNamesApart) {
    const QStringList names{"", "../up", "a", "A", "CON", "ギルド:*?", QString(500, 'x')};
    for (const QString& name : names) {
        catalog.name = name;
        ASSERT_TRUE(store.save(catalog));
    }
    EXPECT_THAT(store.load("mu").catalogs, SizeIs(names.size()));
}

TEST_F(CatalogStoreTest, RemovesOnceAndThenSaysThatItCannot) {
    ASSERT_TRUE(store.save(catalog));
    EXPECT_TRUE(store.remove(catalog));
    EXPECT_THAT(store.load("mu").catalogs, IsEmpty());
    EXPECT_FALSE(store.remove(catalog));
}

TEST_F(CatalogStoreTest, NamesTheFilesThatItCannotReadAndLoadsTheRest) {
    ASSERT_TRUE(store.save(catalog));
    written("catalogs/mu/a.json", R"({"format": 3})");
    written("catalogs/mu/b.json", fixture.first(100));
    written("catalogs/mu/c.json", QByteArray(fixture).replace("levels", "other"));
    written("catalogs/mu/d.json", QByteArray(fixture).replace("\"mu\"", "\"metin2\""));

    const CatalogStore::Loaded loaded = store.load("mu");
    EXPECT_THAT(loaded.catalogs, SizeIs(1));
    ASSERT_THAT(loaded.errors, SizeIs(4));
    EXPECT_THAT(loaded.errors[0].toStdString(), HasSubstr("a.json. It has format 3"));
    EXPECT_THAT(loaded.errors[1].toStdString(), HasSubstr("cut off"));
    EXPECT_THAT(loaded.errors[2].toStdString(), HasSubstr("no levels"));
}

} // namespace
} // namespace yunque::test
