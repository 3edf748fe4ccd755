#include "core/edits/gear_edits.h"

#include "tests/support/plans.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

Character twoSets() {
    return characterOf(R"({
        "items": [{"id": "ring-3", "slot": "ring", "fits": ["special"]}, {"id": "b", "slot": "ring"}],
        "gear_sets": [{"name": "One", "items": ["ring-3", "b"]}, {"name": "Two", "items": ["ring-3"]}]})");
}

TEST(GearEdits, GivesANewItemAnUnusedId) {
    Character character = twoSets();
    EXPECT_EQ(addItem(character, {.slot = "ring"}), "ring-4");
}

TEST(GearEdits, TakesARemovedItemOutOfEverySet) {
    Character character = twoSets();
    removeItem(character, "ring-3");
    EXPECT_EQ(character.items.size(), 1U);
    EXPECT_EQ(character.gearSets[0].items, std::vector<SetEntry>{{"b"}});
    EXPECT_TRUE(character.gearSets[1].items.empty());
}

TEST(GearEdits, MovesAWornItemRatherThanWearingItTwice) {
    Character character = twoSets();
    replaceInSet(character, character.gearSets[0], "special", "", "ring-3");
    EXPECT_EQ(character.gearSets[0].items, (std::vector<SetEntry>{{"b"}, {"ring-3", "special"}}));
}

TEST(GearEdits, KeepsTheWornSetValid) {
    Character character = twoSets();
    addGearSet(character, {.name = "One"});
    EXPECT_EQ(character.worn, "One 2");
    renameWornSet(character, "Three");
    EXPECT_EQ(findGearSet(character), &character.gearSets[2]);
    removeWornSet(character);
    EXPECT_EQ(findGearSet(character)->name, "One");
}

} // namespace
} // namespace yunque::test
