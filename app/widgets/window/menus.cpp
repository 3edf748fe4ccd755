#include "app/widgets/window/menus.h"

#include "app/document/recent_plans.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/dialogs/about_dialog.h"
#include "app/widgets/dialogs/catalog_dialog.h"
#include "app/widgets/dialogs/rules_dialog.h"
#include "app/widgets/help/help_window.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/window/transfers.h"
#include "app/widgets/window/workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>

namespace yunque {
namespace {

/// The key that the manual names, which the menu shows, and then the system's own, if it has any.
QList<QKeySequence> keysFor(QKeySequence::StandardKey action, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(action);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

} // namespace

Menus::Menus(MainWindow& window, Workspace& workspace, Transfers& transfers,
             Preferences& preferences)
    : QObject(&workspace), m_window(window), m_planner(window.planner()), m_workspace(&workspace),
      m_transfers(&transfers), m_preferences(preferences) {
    addFileMenu();
    addEditMenu();
    addCharacterMenu();
    addServerMenu();
    addExamplesMenu();
    addViewMenu();
    addHelpMenu();
}

void Menus::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New plan…"), QKeySequence::New, this, [this] {
        if (m_window.files().newPlan()) {
            m_workspace->startOnCharacter();
        }
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, this,
                    [this] { m_window.files().chooseAndOpen(); });

    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent_files");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentPlans()) {
            recent->addAction(menuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_window.files().open(path); });
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });

    menu->addAction(tr("&Import members…"), Qt::CTRL | Qt::Key_I, m_transfers,
                    &Transfers::chooseAndImport);
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { m_window.files().save(); });
    menu->addAction(tr("Save &as…"), this, [this] { m_window.files().saveAs(); })
        ->setShortcuts(keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    menu->addSeparator();

    QAction* quit = menu->addAction(tr("&Quit"), this, &QApplication::closeAllWindows);
    quit->setShortcuts(keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    quit->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& stack = m_planner.document.undoStack();

    QAction* undo = stack.createUndoAction(menu, tr("&Undo"));
    QAction* redo = stack.createRedoAction(menu, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);

    redo->setShortcuts(keysFor(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y));
    menu->addActions({undo, redo});

    menu->addSeparator();
    menu->addAction(tr("&Copy the item or the cells"), QKeySequence::Copy, m_transfers,
                    &Transfers::copy);
    menu->addAction(tr("&Paste an item, share codes or a table"), QKeySequence::Paste, m_transfers,
                    &Transfers::paste);
    menu->addSeparator();
    menu->addAction(tr("Next &empty slot"), Qt::CTRL | Qt::Key_G, this,
                    [this] { m_workspace->showBuildPage().showGear().editNextEmptySlot(); });
}

void Menus::addCharacterMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Character"));
    menu->addActions(m_workspace->sidebar().characterActions());
    menu->addAction(tr("Assume &typical figures for its blanks"), this, [this] {
        m_planner.document.fillWithTypical({m_planner.selection.edited().id});
    });
    menu->addAction(tr("Copy the &share code"), this,
                    [this] { m_transfers->copyCodes({m_planner.selection.edited().id}); });
}

void Menus::addServerMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Server"));
    menu->addAction(tr("Its &rules…"), this, [this] {
        RulesDialog(m_planner.selection, m_planner.workers, &m_window).exec();
    });
    menu->addAction(tr("Its &items…"), this, [this] {
        CatalogDialog(m_planner.document, m_planner.catalogs, &m_window).exec();
        for (MainWindow* window : MainWindow::all()) {
            if (window != &m_window) {
                window->planner().catalogs.load();
            }
        }
    });
}

void Menus::addExamplesMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("E&xamples"));
    menu->setObjectName("examples");
    // Filled on first use, since that loads every game. macOS would hide it if it were empty.
    QAction* placeholder = menu->addAction(QStringLiteral("…"));
    connect(
        menu, &QMenu::aboutToShow, this,
        [this, menu, placeholder] {
            for (const std::string& id : ruleSetIds()) {
                if (variantsOf(id).front() == id) {
                    addExamples(menu, ruleSet(id).info());
                }
            }
            menu->removeAction(placeholder);
        },
        Qt::SingleShotConnection);
}

void Menus::addExamples(QMenu* menu, const GameInfo& game) {
    const Glossary words(game);
    menu =
        menu->addMenu(words.name("game", words.has("game", game.folder) ? game.folder : game.id));
    for (const Example& example : examplesOf(game, words)) {
        menu->addAction(example.title, this, [this, example] {
            if (m_window.files().openExample(example)) {
                m_workspace->showWhatPlanIsFor();
            }
        });
    }
}

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const QStringList pages{tr("&Build"), tr("&Improve"), tr("&Compare"), tr("&Guild")};
    for (int page = 0; page < pages.size(); ++page) {
        menu->addAction(
            pages[page], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page), this,
            [this, page] { m_workspace->sidebar().showPage(static_cast<Sidebar::Page>(page)); });
    }
    menu->addAction(tr("Editors or &results"), Qt::Key_F6, this,
                    [this] { m_workspace->showBuildPage().switchHalves(); });
    menu->addAction(tr("&Swap sides"), Qt::CTRL | Qt::Key_T, &m_planner.selection,
                    &Selection::swapSides);
    menu->addSeparator();

    std::vector<Setting> languages{{{}, tr("As the system")}};
    for (const QString& code : languageCodes()) {
        languages.push_back({code, nativeLanguageName(code)});
    }
    // With each language's word for it, for whoever cannot read the one that is on.
    addPreferenceMenu(menu->addMenu(tr("&Language (%1)").arg(wordsForLanguage().join(", "))),
                      languages, Preferences::language(), &Preferences::setLanguage);
    addPreferenceMenu(menu->addMenu(tr("&Theme")),
                      {{{}, tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
                      Preferences::theme(), &Preferences::setTheme);
}

void Menus::addPreferenceMenu(QMenu* menu, const std::vector<Setting>& choices,
                              const QString& current, void (Preferences::*set)(const QString&)) {
    auto* group = new QActionGroup(menu);
    for (const Setting& choice : choices) {
        QAction* action = group->addAction(choice.text);
        action->setObjectName("prefer_" + choice.value);
        action->setCheckable(true);
        action->setChecked(choice.value == current);
        menu->addAction(action);

        // Queued, since building anew deletes this very menu.
        const auto choose = [&preferences = m_preferences, set, id = choice.value] {
            (preferences.*set)(id);
        };
        connect(action, &QAction::triggered, &m_window, choose, Qt::QueuedConnection);
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    for (const HelpWindow::Page& page : HelpWindow::pages()) {
        QAction* action = menu->addAction(page.text, this, [this, id = page.id] {
            delete m_window.findChild<HelpWindow*>(); // it may be of another game
            (new HelpWindow(m_planner.game(), m_workspace))->showPage(id);
        });
        action->setObjectName("help_" + page.id);
    }
    menu->actions().front()->setShortcuts(keysFor(QKeySequence::HelpContents, Qt::Key_F1));
    menu->addSeparator();

    QAction* about =
        menu->addAction(tr("&About Yunque"), this, [this] { AboutDialog(&m_window).exec(); });
    about->setObjectName("about");
    about->setMenuRole(QAction::AboutRole);
}

} // namespace yunque
