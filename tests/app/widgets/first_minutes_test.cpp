// From a first start to a character that is as the game shows it.
#include "app/io/share/share_code.h"
#include "app/models/character/character_model.h"
#include "app/widgets/build/build_page.h"
#include "tests/support/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QTest>

#include <random>

namespace yunque::test {
namespace {

class FirstMinutes : public Player {
protected:
    void start(const QString& wish, const QString& game = "metin2-paraiso") {
        for (const QString& answer : {wish, game}) {
            onDialog([answer](QWidget* dialog) {
                dialog->findChild<QAbstractButton*>(answer)->click();
            });
        }
        window().welcome();
        window().activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
        press(Qt::Key_Escape);
    }

    void enter(BuildPage::EditorTab tab, const std::function<void()>& open, const QString& keys) {
        showTab("editors", tab);
        open();
        type(keys);
        press(Qt::Key_Escape);
    }

    void typeTotal(const QString& stat, const QString& value) {
        enter(
            BuildPage::Stats, [&] { clickCell("character", stat, CharacterModel::Shown); },
            value + '\n');
    }

    void wear(const QString& slot, const QString& keys) {
        enter(BuildPage::Gear, [&] { clickTile("slots", slot + "/0"); }, keys);
    }

    void addPet() {
        enter(BuildPage::Extras, [&] { clickCell("extras", "own/new_group"); }, "pet\nhp\n1500\n");
    }

    QStringList totals() {
        return {cell("totals", "max_hp", 1), cell("totals", "total_defense", 1),
                cell("totals", "str", 1)};
    }
};

TEST_F(FirstMinutes, TheTotalsAreWhatWasTypedInAnyOrderOfEntry) {
    std::vector<std::function<void()>> steps{[this] { typeTotal("max_hp", "21500"); },
                                             [this] { typeTotal("total_defense", "620"); },
                                             [this] { typeTotal("str", "102"); },
                                             [this] { wear("weapon", "poison sw\nstrength\n\n"); },
                                             [this] { wear("body", "black steel\nhp\n\n"); },
                                             [this] { addPet(); }};
    std::mt19937 random(14);
    for (int order = 0; order < 4; ++order) {
        start("own");
        for (const auto& step : steps) {
            step();
        }
        ASSERT_EQ(totals(), (QStringList{"21,500", "620", "102"})) << "order " << order;
        std::ranges::shuffle(steps, random);
    }

    clickCell("states", "trying");
    showTab("editors", BuildPage::Extras);
    clickCell("extras", "own/group/Pet");
    EXPECT_EQ(totals(), (QStringList{"20,000", "620", "102"}));
}

TEST_F(FirstMinutes, NeitherPlanHoldsTheExamplesCharacters) {
    start("own");
    EXPECT_EQ(planner().document.characters().size(), 2U);
    EXPECT_EQ(edited().name, "My character");
    EXPECT_TRUE(planner().selection.on(Side::Target).rival);

    start("guild", "mu-jewel");
    EXPECT_EQ(find<Sidebar>({})->page(), Sidebar::Guild);
    EXPECT_EQ(planner().document.characters().size(), 1U);
}

TEST_F(FirstMinutes, TheChecklistLeadsToTheWeaponsOfTheBranch) {
    start("own");
    planner().selection.edit({}, [](Character& own) {
        own.classId = "ninja";
        own.branch = "archer";
    });
    clickCell("states", "step/1");
    press(Qt::Key_Down);
    type("\n");
    EXPECT_EQ(edited().items.at(0).type, "bow");
}

TEST_F(FirstMinutes, AFriendsCodeOpensAsABuild) {
    QApplication::clipboard()->setText("mira: " +
                                       ShareCode::write(planner().document.plan(), edited()));
    start("own");
    menu({"Edit", "Paste"});
    EXPECT_EQ(edited().name, "Brasa");
    EXPECT_EQ(planner().selection.on(Side::Attacker).name, "Brasa");
    EXPECT_EQ(cell("slots", "weapon/0", 0), "Poison Sword +9");
}

} // namespace
} // namespace yunque::test
