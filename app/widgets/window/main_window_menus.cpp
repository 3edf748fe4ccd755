#include "app/widgets/window/main_window.h"

#include "app/text/strings.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/dialogs/catalog_dialog.h"
#include "app/widgets/dialogs/rules_dialog.h"
#include "app/widgets/window/sidebar.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace yunque {
namespace {

/// A name in a menu, where "&" would otherwise mark a shortcut.
QString literal(QString text) {
    return text.replace('&', "&&");
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New plan…"), QKeySequence::New, this, [this] {
        if (m_files.newPlan()) {
            startOnCharacter();
        }
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { m_files.chooseAndOpen(); });

    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent_files");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : PlanFiles::recentFiles()) {
            recent->addAction(literal(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_files.open(path); });
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });

    menu->addAction(tr("&Import members…"), Qt::CTRL | Qt::Key_I, this,
                    &MainWindow::chooseAndImport);
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { m_files.save(); });
    menu->addAction(tr("Save &as…"), QKeySequence::SaveAs, this, [this] { m_files.saveAs(); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& stack = m_planner.document.undoStack();

    QAction* undo = stack.createUndoAction(menu, tr("&Undo"));
    QAction* redo = stack.createRedoAction(menu, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);

    // Players who come from Windows press Ctrl+Y on any system.
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence windows(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(windows)) {
        redoKeys << windows;
    }
    redo->setShortcuts(redoKeys);
    menu->addActions({undo, redo});

    menu->addSeparator();
    menu->addAction(tr("&Copy the item or the cells"), QKeySequence::Copy, this, &MainWindow::copy);
    menu->addAction(tr("&Paste an item, share codes or a table"), QKeySequence::Paste, this,
                    &MainWindow::paste);
    menu->addSeparator();
    menu->addAction(tr("Next &empty slot"), Qt::CTRL | Qt::Key_G, this, [this] {
        m_sidebar->showPage(Sidebar::Build);
        m_buildPage->showGear().editNextEmptySlot();
    });
}

void MainWindow::addServerMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Server"));
    menu->addAction(tr("Its &rules…"), this, [this] { RulesDialog(m_planner, this).exec(); });
    menu->addAction(tr("Its &items…"), this, [this] { CatalogDialog(m_planner, this).exec(); });
}

void MainWindow::addExamplesMenu() {
    QMenu* menu = menuBar()->addMenu(tr("E&xamples"));
    menu->setObjectName("examples");
    // On first use, since it loads every game.
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        if (!menu->isEmpty()) {
            return;
        }
        for (const std::string& id : ruleSetIds()) {
            if (variantsOf(id).front() == id) {
                addExamples(menu, ruleSet(id).info());
            }
        }
    });
}

void MainWindow::addExamples(QMenu* menu, const GameInfo& game) {
    const Glossary words(game);
    menu =
        menu->addMenu(words.name("game", words.has("game", game.folder) ? game.folder : game.id));
    for (const Example& example : examplesOf(game, words)) {
        menu->addAction(example.title, this, [this, example] {
            if (m_files.openExample(example)) {
                // An example at a fixed roll is there to be followed by hand.
                const bool worked = m_planner.selection.request().roll != Roll::All;
                m_sidebar->showPage(!m_planner.guild.teams().empty() ? Sidebar::Guild
                                    : m_planner.selection.edited().items.size() > 40
                                        ? Sidebar::Optimize
                                        : Sidebar::Build);
                m_buildPage->showResultTab(worked ? BuildPage::Steps : BuildPage::Charts);
            }
        });
    }
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("&Build"), Qt::CTRL | Qt::Key_1, this,
                    [this] { m_sidebar->showPage(Sidebar::Build); });
    menu->addAction(tr("&Compare"), Qt::CTRL | Qt::Key_2, this,
                    [this] { m_sidebar->showPage(Sidebar::Compare); });
    menu->addAction(tr("&Guild"), Qt::CTRL | Qt::Key_3, this,
                    [this] { m_sidebar->showPage(Sidebar::Guild); });
    menu->addAction(tr("&Optimize"), Qt::CTRL | Qt::Key_4, this,
                    [this] { m_sidebar->showPage(Sidebar::Optimize); });
    menu->addAction(tr("&Swap sides"), Qt::CTRL | Qt::Key_T, &m_planner.selection,
                    &Selection::swapSides);
    menu->addSeparator();

    std::vector<Choice> languages{{{}, tr("As the system")}};
    for (const QString& code : languageCodes()) {
        languages.push_back({code, nativeLanguageName(code)});
    }
    // In both languages, for whoever cannot read the one that is on.
    addPreferenceMenu(menu->addMenu(tr("&Language (Idioma)")), languages, Preferences::language(),
                      &Preferences::setLanguage);
    addPreferenceMenu(menu->addMenu(tr("&Theme")),
                      {{{}, tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
                      Preferences::theme(), &Preferences::setTheme);
}

void MainWindow::addPreferenceMenu(QMenu* menu, const std::vector<Choice>& choices,
                                   const QString& current,
                                   void (Preferences::*set)(const QString&)) {
    auto* group = new QActionGroup(menu);
    for (const Choice& choice : choices) {
        QAction* action = group->addAction(choice.text);
        action->setObjectName("prefer_" + choice.id);
        action->setCheckable(true);
        action->setChecked(choice.id == current);
        menu->addAction(action);

        // Queued, since building anew deletes this very menu.
        const auto choose = [this, set, id = choice.id] {
            (m_preferences.*set)(id);
            build();
        };
        connect(action, &QAction::triggered, this, choose, Qt::QueuedConnection);
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    QAction* about = menu->addAction(tr("&About Yunque"), this, [this] {
        QMessageBox::about(
            this, tr("About Yunque"),
            "<h3>Yunque " YUNQUE_VERSION "</h3><p>" +
                tr("A build planner that computes damage exactly as the game does.") + "</p><p>" +
                tr("Free software under the GNU GPL, version 3.") + "</p>");
    });
    about->setMenuRole(QAction::AboutRole);
}

} // namespace yunque
