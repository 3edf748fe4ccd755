// The quick ways in: the catalogue, a paste, a server's own files and rules.
#include "app/widgets/dialogs/catalog_dialog.h"
#include "app/widgets/dialogs/rules_dialog.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTest>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class QuickGear : public OneAttackPlayer {
protected:
    void startEmpty(const QString& game = "metin2-paraiso") {
        newPlan(game);
        press(Qt::Key_Escape);
    }

    static RowModel& rowsOf(const QWidget& dialog) { return dialog.findChild<RowView*>()->rows(); }
    static std::string textOf(const QWidget& dialog, const char* name) {
        return dialog.findChild<QLabel*>(name)->text().toStdString();
    }
};

TEST_F(QuickGear, AnItemIsPickedByNameAndUpgradeAndTheNextSlotIsOneKeyAway) {
    startEmpty();
    press(Qt::Key_G, Qt::ControlModifier);
    type("espada envenenada +7\ncritical\n\n");
    press(Qt::Key_G, Qt::ControlModifier);
    type("black steel\n");

    ASSERT_EQ(edited().items.size(), 2U);
    const Item& sword = edited().items.front();
    EXPECT_EQ(sword.name, "Poison Sword +7");
    EXPECT_EQ(sword.catalogId, "187");
    EXPECT_EQ(sword.stats.at("weapon_max"), 140);
    EXPECT_EQ(sword.bonuses.at(0).value, 10);
    EXPECT_EQ(edited().items.back().slot, "body");
    EXPECT_EQ(edited().items.back().upgrade, 9);
}

TEST_F(QuickGear, APasteShowsWhatWasNotUnderstoodBeforeItMakesTheItem) {
    startEmpty();
    QApplication::clipboard()->setText(
        QString::fromStdString(readSource("tests/data/tooltip-chat.txt")));
    onDialog([](QWidget* dialog) {
        EXPECT_THAT(textOf(*dialog, "paste_verdict"), HasSubstr("not understood: 1"));
        dialog->findChild<QAbstractButton*>("wear")->click();
    });
    menu({"Edit", "Paste"});
    EXPECT_EQ(edited().items.at(0).slot, "necklace");
    EXPECT_EQ(cell("totals", "critical", 1), "10 %");
}

TEST_F(QuickGear, AnItemCopiesOutAndPastesBack) {
    Item original = *planner().selection.item();
    menu({"Edit", "Copy"});
    onDialog([](QWidget* dialog) { dialog->findChild<QAbstractButton*>("keep")->click(); });
    menu({"Edit", "Paste"});
    original.id = edited().items.back().id;
    EXPECT_EQ(edited().items.back(), original) << QApplication::clipboard()->text().toStdString();
    EXPECT_NE(edited().items.front().id, original.id);
}

TEST_F(QuickGear, AServersItemsAreOfferedInLaterPlansToo) {
    startEmpty("mu-jewel");
    QFile file(pathTo("ItemList.xml"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(
        R"(<ItemList><Section Index="8"><Item Index="200" Slot="3" Name="Anvil Armor" DropLevel="50" Defense="77" DarkKnight="1"/></Section></ItemList>)");
    file.close();

    CatalogDialog dialog(planner().document, planner().catalogs, &window());
    onDialog([](QWidget* name) { qobject_cast<QDialog*>(name)->accept(); });
    dialog.import({file.fileName()});
    startEmpty("pso2-late");
    startEmpty("mu-jewel");

    showTab("editors", 0);
    clickTile("slots", "armor/0");
    type("anvil +1\n");
    EXPECT_EQ(edited().items.at(0).stats.at("defense"), 80);
    EXPECT_TRUE(planner().catalogs.remove(Catalog(planner().catalogs.imported().at(0))));
}

TEST_F(QuickGear, AnItemFilesEncodingIsNamedAndAnotherCanBeChosen) {
    CatalogDialog dialog(planner().document, planner().catalogs, &window());
    onDialog([this](QWidget* preview) {
        EXPECT_EQ(find<QComboBox>("catalog_encoding")->currentText(), "Automatic (windows-1252)");
        choose("catalog_encoding", "windows-1254");
        EXPECT_TRUE(label("catalog_sample").contains("Işık Kılıcı"));
        qobject_cast<QDialog*>(preview)->accept();
    });
    dialog.import({qs(sourcePath("tests/data/misread/09-metin2-proto.txt")),
                   qs(sourcePath("tests/data/misread/09-metin2-names-code-page.txt"))});
    EXPECT_TRUE(planner().catalogs.imported().at(0).items.at(0).name.starts_with("Işık Kılıcı"));
    EXPECT_TRUE(planner().catalogs.remove(Catalog(planner().catalogs.imported().at(0))));
}

TEST_F(QuickGear, ARuleIsPreviewedThenAppliedAndUndone) {
    const QString before = label("mean");
    RulesDialog dialog(planner().selection, planner().workers, &window());
    dialog.show();
    RowModel& rules = rowsOf(dialog);
    rules.setData(rules.indexOfKey("/stats/vs_human/cap", 1), "0");
    EXPECT_EQ(rules.cellAt(rules.indexOfKey("/stats/vs_human/cap", 1)).detail, "Built in: none");
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return textOf(dialog, "rule_preview").find("with these") != std::string::npos; }));
    EXPECT_EQ(planner().document.plan().serverRules, "");

    dialog.accept();
    settle();
    EXPECT_NE(label("mean"), before);
    EXPECT_THAT(textOf(dialog, "rule_preview"),
                HasSubstr((before + " with the built-in rules, " + label("mean")).toStdString()));
    EXPECT_THAT(planText(), HasSubstr("\"patch\""));
    menu({"Edit", "Undo"});
    EXPECT_EQ(label("mean"), before);
}

TEST_F(QuickGear, ABadFormulaIsPointedAtAndChangesNothing) {
    RulesDialog dialog(planner().selection, planner().workers, &window());
    dialog.show();
    RowModel& rules = rowsOf(dialog);
    const int run = rules.beginTyping();
    for (const char* typed : {"atk", "atk + luck"}) {
        rules.setData(rules.indexOfKey("/attacks/dash/formula", 1), typed);
    }
    rules.endTyping(run, true);
    EXPECT_THAT(textOf(dialog, "rule_explanation"), HasSubstr("“luck” at position 7"));
    EXPECT_FALSE(dialog.findChild<QAbstractButton*>("apply")->isEnabled());

    dialog.saveTo(pathTo("own.yunque-rules"));
    dialog.loadFrom(pathTo("own.yunque-rules"));
    dialog.accept();
    EXPECT_EQ(planner().document.plan().serverRules, "");
}

} // namespace
} // namespace yunque::test
