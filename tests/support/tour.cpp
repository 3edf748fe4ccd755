#include "tests/support/tour.h"

#include "app/io/tooltip/tooltip.h"

#include "app/text/strings.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/dialogs/catalog_dialog.h"
#include "app/widgets/dialogs/import_dialog.h"
#include "app/widgets/dialogs/paste_dialog.h"
#include "app/widgets/dialogs/rules_dialog.h"
#include "app/widgets/guild/guild_page.h"
#include "app/widgets/window/sidebar.h"
#include "tests/support/plans.h"

#include "app/models/guild/import_model.h"
#include "app/widgets/advice/improve_page.h"
#include <QAbstractButton>
#include <QApplication>
#include <QTest>

namespace yunque::test {

std::vector<std::string> Tour::games() {
    std::vector<std::string> ids = ruleSetIds();
    std::erase_if(ids, [](const std::string& id) { return variantsOf(id).front() != id; });
    return ids;
}

void Tour::walk(const GameInfo& game) {
    openExample(game);
    walkBuildPage();
    walkAdviceTabs();
    walkDialogs();
    showPage(Sidebar::Compare);
    stopAt("compare");
    showTab("compare_tabs", 1);
    stopAt("map");
    showTab("compare_tabs", 0);

    showPage(Sidebar::Improve);
    showTab("improve", 0);
    stopAt("bonus");
    stopAtTab("ideal", "improve", ImprovePage::IdealSet);
    stopAtTab("rerolls", "improve", ImprovePage::Rerolls);
    stopAtTab("options", "improve", ImprovePage::Options);

    openExample(game, "farming");
    stopAtTab("attacks", "results", ResultTabs::Attacks);
    stopAtTab("farming", "results", ResultTabs::Farming);
    showTab("results", ResultTabs::Charts);

    openExample(game, "bag");
    showBestSets();
    stopAt("optimize");

    openExample(game, "war");
    walkGuildPage();
    walkNewPlan();
}

void Tour::openExample(const GameInfo& game, const QString& name) {
    const std::vector<Example> examples = examplesOf(game, Glossary(game));
    const auto named = std::ranges::find_if(
        examples, [&](const Example& one) { return one.path.endsWith(name + ".yunque"); });
    showPage(Sidebar::Build);
    planner().document.markSaved({});
    window().files().openExample(named == examples.end() ? examples.front() : *named);
    settle();
}

void Tour::stopAt(const QString& stop) {
    settle();
    visit(stop, &window());
}

void Tour::stopAtTab(const QString& stop, const QString& tabs, int index) {
    if (find<QTabWidget>(tabs)->isTabVisible(index)) {
        showTab(tabs, index);
        stopAt(stop);
    }
}

void Tour::stopAtPanel(const QString& stop, const QString& button) {
    click(button);
    QWidget* panel = QApplication::activePopupWidget();
    ASSERT_NE(panel, nullptr) << stop.toStdString();
    visit(stop, panel);
    panel->close();
    settle();
}

void Tour::stopAtDialog(const QString& stop, const std::function<void()>& open) {
    onDialog([this, stop](QWidget* dialog) {
        if (const auto* import = dialog->findChild<ImportModel*>()) {
            EXPECT_TRUE(QTest::qWaitFor([&] { return import->job().isReady(); }));
        }
        settle();
        visit(stop, dialog);
        dialog->close();
    });
    open();
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
}

void Tour::walkBuildPage() {
    showTab("editors", BuildPage::Gear);
    showTab("results", ResultTabs::Charts);
    stopAt("build");
    stopAtPanel("situation", "situation");
    showResults(planner().game().wholeFights ? ResultTabs::Duel : ResultTabs::Kill);
    stopAt("fight");

    showTab("editors", BuildPage::Stats);
    showTab("results", ResultTabs::Totals);
    stopAt("character");
    showTab("editors", BuildPage::Skills);
    showResults(ResultTabs::Steps);
    stopAt("steps");
    showTab("editors", BuildPage::Extras);
    showResults(ResultTabs::Kill);
    stopAt("kill");
    showTab("editors", BuildPage::Gear);
    showResults(ResultTabs::Distribution);
    stopAt("spread");

    showTab("results", ResultTabs::Charts);
    useTile("slots", qs(planner().game().slots.front().id) + "/0");
    for (int row = 0; row < 7; ++row) {
        press(Qt::Key_Down);
    }
    stopAt("picker");
    press(Qt::Key_Escape);
}

void Tour::walkAdviceTabs() {

    showResults(ResultTabs::Combo);
    find<RowView>("combo")->editCell("0", 1);
    type("8\n");
    stopAt("combo");

    showResults(ResultTabs::ReadRival);
    stopAt("rival");
    showTab("results", ResultTabs::Charts);
}

void Tour::walkGuildPage() {
    showPage(Sidebar::Guild);
    stopAt("roster");
    stopAtPanel("columns", "columns");
    const QStringList stops{"ranking", "fixes",    "requirements", "progress",
                            "pairs",   "heat-map", "why"};
    for (int tab = GuildPage::Ranking; tab <= GuildPage::Why; ++tab) {
        showTab("guild", tab);
        stopAt(stops[tab - GuildPage::Ranking]);
    }
    stopAtTab("boss", "guild", GuildPage::Boss);
    showTab("guild", GuildPage::Roster);

    // One member changes, one is new, and a row and a heading cannot be read.
    const Document& document = planner().document;
    const QString className = planner().words().name("class", document.characters().at(0).classId);
    const QString table =
        QString("Nombre;Clase;Nivel;Horario\n%1;%2;71;21:00\nOcaso;%2;64;\nAlba;%2;6o;\n")
            .arg(qs(document.characters().at(0).name), className);
    stopAtDialog("import", [&] {
        ImportDialog(planner().document, planner().catalogs, {{{"gremio.csv", table.toUtf8()}}},
                     &window())
            .exec();
    });
}

void Tour::walkDialogs() {
    const QString item =
        planner().game().folder == "metin2"
            ? qs(readSource("tests/data/tooltip-chat.txt"))
            : Tooltip(planner().game(), planner().words(), planner().catalogs.stock())
                  .write(*planner().selection.item());
    stopAtDialog("paste", [&] {
        PasteDialog(planner().selection, planner().catalogs, planner().advisor, item, &window())
            .exec();
    });
    stopAtDialog("rules",
                 [this] { RulesDialog(planner().selection, planner().workers, &window()).exec(); });
    stopAtDialog("catalogs", [this] {
        CatalogDialog(planner().document, planner().catalogs, &window()).exec();
    });
    stopAtDialog("welcome", [this] { window().welcome(); });
    stopAtDialog("games", [this] { window().files().newPlan(); });
    stopAtDialog("about", [this] { find<QAction>("about")->trigger(); });

    find<QAction>("help_player")->trigger();
    settle();
    visit("help", find<QWidget>("help"));
    find<QWidget>("help")->close();
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
}

void Tour::walkNewPlan() {
    showPage(Sidebar::Build);
    onDialog([id = qs(variantsOf(planner().game().id).back())](QWidget* dialog) {
        dialog->findChild<QAbstractButton*>(id)->click();
    });
    window().files().newPlan();
    const QStringList stops{"new-build", "new-improve", "new-compare", "new-roster"};
    for (int page = Sidebar::Build; page <= Sidebar::Guild; ++page) {
        showPage(static_cast<Sidebar::Page>(page));
        stopAt(stops[page]);
    }
}

} // namespace yunque::test
