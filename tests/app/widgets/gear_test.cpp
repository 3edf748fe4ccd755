#include "app/models/character/totals_model.h"
#include "app/models/gear/bag_model.h"
#include "app/models/gear/item_model.h"
#include "app/models/gear/slots_model.h"
#include "tests/support/player.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class Gear : public OneAttackPlayer {
protected:
    const Item& item() { return *planner().selection.item(); }

    void answerName(const QString& name) {
        onDialog([name](QWidget* dialog) {
            qobject_cast<QInputDialog*>(dialog)->setTextValue(name);
            qobject_cast<QInputDialog*>(dialog)->accept();
        });
    }
};

TEST_F(Gear, AddingABonusChangesTheFigureTheChartAndTheFlagUntilItIsUndone) {
    const std::string before = planText();
    EXPECT_EQ(label("mean"), "2,272");
    EXPECT_EQ(charts()[1]->plot().columns.back().dotAt, 48);
    const double chartBefore = charts()[0]->plot().columns.back().y.front();

    clickTile("slots", "bracelet/0");
    clickCell("item", "add/");
    type("crit\n60\n");

    EXPECT_EQ(label("mean"), "2,986");
    EXPECT_EQ(charts()[1]->plot().columns.back().dotAt, 108);
    EXPECT_GT(charts()[0]->plot().columns.back().y.front(), chartBefore);
    EXPECT_THAT(cell("totals", "critical", TotalsModel::Note).toStdString(),
                HasSubstr("8 is wasted"));
    EXPECT_EQ(cell("item", "line/4", LineFields::Note), "+23.9 % · 8 over 100");
    EXPECT_THAT(modelOf("slots")
                    .cellAt(modelOf("slots").indexOfKey("necklace/0", GearModel::Flags))
                    .tip.toStdString(),
                HasSubstr("Critical"));

    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(label("mean"), "2,272");
    EXPECT_EQ(planText(), before);

    menu({"Edit", "Redo"});
    menu({"Edit", "Redo"});
    EXPECT_EQ(label("mean"), "2,986");
}

TEST_F(Gear, TheFigureFollowsEachKeystrokeAndEscapeTakesThemBack) {
    clickCell("item", "line/0", LineFields::Value);
    type("5");
    const QString afterOne = label("mean");
    type("0");
    EXPECT_NE(afterOne, "2,272");
    EXPECT_NE(label("mean"), afterOne);

    press(Qt::Key_Escape);
    EXPECT_EQ(label("mean"), "2,272");
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Gear, AMinimumAboveItsMaximumIsNamedAndChangesNothing) {
    const std::string before = planText();
    clickCell("item", "weapon_range", LineFields::Value);
    type("300-200\n");
    EXPECT_EQ(refusal(), "Attack value: the minimum, 300, is above the maximum, 200.");
    EXPECT_EQ(planText(), before);

    type("300-400\n"); // the correction goes to the same field
    EXPECT_EQ(cell("item", "weapon_range", LineFields::Value), "300–400");
    EXPECT_EQ(refusal(), "");
}

TEST_F(Gear, AWeaponIsTypedAsItsTooltipShowsIt) {
    useTile("slots", "weapon/0");
    type("create sw\n127 - 143\n");
    EXPECT_EQ(item().stats,
              (StatValues{{"weapon_min", 57}, {"weapon_max", 73}, {"weapon_upgrade", 70}}));
    EXPECT_EQ(cell("slots", "weapon/0", 0), "Sword");
}

TEST_F(Gear, TheSlotsUsualBonusesAndValuesComeFirstAndOthersGetANote) {
    clickTile("slots", "earrings/0");
    clickCell("item", "add/");
    const QAbstractItemModel* choices = find<RowView>("choices")->model();
    EXPECT_EQ(choices->index(0, 0).data().toString(), "Strong against humans");
    EXPECT_EQ(choices->match(choices->index(0, 0), Qt::DisplayRole, "Block")
                  .at(0)
                  .siblingAtColumn(1)
                  .data(),
              "unusual on this slot");

    type("bell\n");
    press(Qt::Key_Down);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_EQ(item().bonuses.back(), (Line{"resist_bell", 10}));

    type("block\n15\n");
    EXPECT_EQ(cell("item", "line/4", LineFields::Note), "+26.3 % · unusual on this slot");
}

TEST_F(Gear, StonesRareBonusesAndOresAreEditedAsThemselves) {
    clickTile("slots", "body/0");
    clickCell("item", "add/stone");
    type("haste\n2\n");
    EXPECT_EQ(item().bonuses.back(), (Line{"move_speed", 15, "stone", "stone_move_speed", 2}));

    clickCell("item", "add/rare");
    type("ninja res\n\n");
    EXPECT_EQ(item().bonuses.back(), (Line{"resist_ninja", 5, "rare"}));
    clickCell("item", "line/8", LineFields::Remove);
    EXPECT_EQ(item().bonuses.back().kind, "stone");

    clickTile("slots", "earrings/0");
    clickCell("item", "boost/ore", LineFields::Value);
    type("3\n");
    EXPECT_EQ(cell("totals", "str", TotalsModel::Total), "130");
}

TEST_F(Gear, TheBagWearsOneItemInThePlaceOfAnother) {
    useTile("bag", "full-moon-sword");
    EXPECT_EQ(label("mean"), "1,908");
    EXPECT_EQ(edited().gearSets[0].items.size(), 8U);
    EXPECT_EQ(edited().items.size(), 9U);
}

TEST_F(Gear, SetsAreCopiedRenamedWornAndDeleted) {
    answerName("War");
    click("set_copy");
    EXPECT_EQ(findGearSet(edited())->name, "War");
    EXPECT_EQ(label("mean"), "2,272");

    answerName("PvP");
    click("set_pencil");
    EXPECT_EQ(refusal(), "There is already a gear set named “PvP”.");

    click("set_trash");
    choose("attacker_set", "Average");
    EXPECT_EQ(edited().gearSets.size(), 2U);
    EXPECT_EQ(label("mean"), "1,908");
}

TEST_F(Gear, AnEditStaysInItsSetUntilItIsCarriedToTheOthers) {
    clickTile("slots", "helmet/0");
    EXPECT_FALSE(hasRow("item", "shared"));
    clickCell("item", "line/0", LineFields::Remove);
    EXPECT_NE(label("mean"), "2,272");
    choose("attacker_set", "Average");
    EXPECT_EQ(label("mean"), "1,908");

    choose("attacker_set", "PvP");
    clickTile("slots", "helmet/0");
    clickCell("item", "shared");
    choose("attacker_set", "Average");
    EXPECT_NE(label("mean"), "1,908");
}

TEST_F(Gear, ABonusIsSwappedInPlace) {
    const std::size_t lines = item().bonuses.size();
    clickCell("item", "line/2", LineFields::Name);
    type("poison\n\n");
    EXPECT_EQ(item().bonuses.size(), lines);
    EXPECT_EQ(item().bonuses.at(2).stat, "poison");
}

TEST_F(Gear, OnArmourHpIsHpInBothLanguages) {
    clickTile("slots", "body/0");
    for (const char* word : {"hp", "vida"}) {
        clickCell("item", "line/0", LineFields::Name);
        type(QString(word) + "\n2000\n");
        press(Qt::Key_Escape);
        EXPECT_EQ(item().bonuses.front(), (Line{"hp", 2000})) << word;
    }
}

TEST_F(Gear, ADroppedItemIsWornAndOneDroppedOnTheBagIsTakenOff) {
    const auto drop = [this](const char* itemId, const QString& view) {
        QMimeData data;
        data.setData("application/x-yunque-item", itemId);
        QDragEnterEvent enter({9, 9}, Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent event({9, 9}, Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(find<QAbstractItemView>(view)->viewport(), &enter);
        QCoreApplication::sendEvent(find<QAbstractItemView>(view)->viewport(), &event);
        settle();
    };
    drop("full-moon-sword", "slots");
    EXPECT_EQ(label("mean"), "1,908");
    drop("full-moon-sword", "bag");
    EXPECT_EQ(edited().gearSets[0].items.size(), 7U);
}

TEST_F(Gear, TheBuildIsCopiedAsAPicture) {
    QApplication::clipboard()->clear();
    click("copy_build");
    EXPECT_GT(QApplication::clipboard()->image().width(), 1500);
    EXPECT_GT(QApplication::clipboard()->image().height(), 600);
}

TEST_F(Gear, ANameTypedInAnEmptySlotMakesThatItem) {
    clickTile("slots", "belt/0");
    type("Linen Belt\ncrit\n");
    EXPECT_EQ(item().name, "Linen Belt");
    EXPECT_EQ(item().bonuses.size(), 1U);

    press(Qt::Key_Z, Qt::ControlModifier); // while the value's field is open
    EXPECT_TRUE(item().bonuses.empty());
}

TEST_F(Gear, DeletingAnItemOfSeveralSetsUndoesToTheSameBytes) {
    const std::string before = planText();
    clickTile("slots", "helmet/0");
    click("item_trash");
    EXPECT_EQ(edited().gearSets[1].items.size(), 7U);
    menu({"Edit", "Undo"});
    EXPECT_EQ(planText(), before);
}

TEST_F(Gear, ATotalOpensIntoTheItemsThatGiveIt) {
    showTab("results", ResultTabs::Totals);
    clickCell("totals", "resist_fire");
    auto* totals = find<RowView>("totals");
    const QModelIndex total = totals->rows().indexOfKey("resist_fire");
    EXPECT_TRUE(totals->isExpanded(total));
    EXPECT_EQ(totals->rows().index(0, 0, total).data().toString(), "Black Steel Armour +9");
}

TEST_F(Gear, SwitchingCharacterWhileTypingPutsNothingOnTheOther) {
    const Character rival = planner().document.characters().at(1);
    clickCell("item", "weapon_range", LineFields::Value);
    type("250-");
    planner().selection.select(idAt(1));
    settle();
    EXPECT_EQ(planner().document.characters().at(1), rival);
    EXPECT_EQ(find<RowView>("item")->findChild<QLineEdit*>(), nullptr);
    EXPECT_EQ(planner().document.characters().at(0).items[0].stats.at("weapon_min"), 100);
}

} // namespace
} // namespace yunque::test
