#include "app/widgets/window/main_window.h"

#include "app/text/strings.h"
#include "app/widgets/advice/optimize_page.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/compare/compare_page.h"
#include "app/widgets/dialogs/rules_dialog.h"
#include "app/widgets/guild/guild_page.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/window/matchup_bar.h"
#include "app/widgets/window/refusal_strip.h"
#include "app/widgets/window/sidebar.h"
#include "core/model/find.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>

namespace yunque {
namespace {

Plan firstExample() {
    const std::string last = QSettings().value("game").toString().toStdString();
    const GameInfo& game =
        ruleSet(contains(ruleSetIds(), last) ? last : ruleSetIds().front()).info();
    const Glossary words(game);
    return loadExample(examplesOf(game, words).front(), words);
}

QStringList droppedFiles(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : m_preferences(preferences), m_planner(firstExample()) {
    setAcceptDrops(true);
    setWindowIcon(icon("anvil", Tone::Accent));
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray())) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 30)));
    }
    build();

    connect(&m_planner.document, &Document::wasReset, this,
            [this] { QSettings().setValue("game", qs(m_planner.game().id)); });
    connect(&m_planner.document, &Document::rulesChanged, this, &MainWindow::showTitle);
    connect(&m_planner.document, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&m_planner.document.undoStack(), &QUndoStack::cleanChanged, this,
            &MainWindow::showTitle);
}

MainWindow::~MainWindow() {
    // As children they would outlive the planner that they look at.
    delete takeCentralWidget();
    m_planner.document.undoStack().disconnect(this);
}

void MainWindow::start(const QString& path) {
    bool taken = false;
    const auto inFreeWindow = [&](const auto& use) {
        if (!taken) {
            taken = use(m_files);
            return;
        }
        auto* other = new MainWindow(m_preferences);
        other->setAttribute(Qt::WA_DeleteOnClose);
        other->show();
        if (!use(other->m_files)) {
            other->close();
        }
    };
    for (const std::shared_ptr<Recovery>& recovery : Recovery::abandoned()) {
        inFreeWindow([&](PlanFiles& files) { return files.recover(recovery); });
    }
    if (!path.isEmpty()) {
        inFreeWindow([&](PlanFiles& files) { return files.open(path); });
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        m_planner.document.undoStack().setClean(); // another window may keep the program running
    }
    QSettings().setValue("layout/window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFiles(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, paths = droppedFiles(event->mimeData())] { takeDropped(paths); },
        Qt::QueuedConnection);
}

void MainWindow::build() {
    QMap<QString, int> openTabs;
    for (const QTabWidget* tabs : findChildren<QTabWidget*>()) {
        openTabs[tabs->objectName()] = tabs->currentIndex();
    }
    const Sidebar::Page page = m_sidebar == nullptr ? Sidebar::Build : m_sidebar->page();

    delete takeCentralWidget();
    m_comparePage = nullptr;
    m_guildPage = nullptr;
    m_optimizePage = nullptr;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_planner.document.reloadWords();

    setCentralWidget(makeContents());
    addFileMenu();
    addEditMenu();
    QMenu* character = menuBar()->addMenu(tr("&Character"));
    character->addActions(m_sidebar->characterActions());
    character->addAction(tr("Copy the &share code"), this,
                         [this] { copyCodes({m_planner.selection.editedIndex()}); });
    addServerMenu();
    addExamplesMenu();
    addViewMenu();
    addHelpMenu();
    showTitle();

    m_sidebar->showPage(page);
    for (QTabWidget* tabs : findChildren<QTabWidget*>()) {
        tabs->setCurrentIndex(openTabs.value(tabs->objectName()));
    }

    m_sidebar->setFocus();
}

QWidget* MainWindow::makeContents() {
    m_sidebar = new Sidebar(m_planner);
    auto* bar = new MatchupBar(m_planner);
    m_buildPage = new BuildPage(m_planner);

    auto* pages = new QStackedWidget;
    pages->addWidget(m_buildPage);
    connect(m_sidebar, &Sidebar::blankCharacterAdded, this, &MainWindow::startOnCharacter);
    connect(m_sidebar, &Sidebar::pageChosen, pages, [this, pages, bar](int page) {
        showPage(pages, page);
        bar->setHidden(page == Sidebar::Guild);
    });
    connect(bar, &MatchupBar::rulesRequested, this,
            [this] { RulesDialog(m_planner, this).exec(); });

    // The strip floats over the page, so that nothing moves under the pointer when it appears.
    auto* main = new QGridLayout;
    main->setContentsMargins({});
    main->setSpacing(0);
    main->addWidget(bar, 0, 0);
    main->addWidget(pages, 1, 0);
    main->addWidget(new RefusalStrip(m_planner.document), 1, 0, Qt::AlignBottom | Qt::AlignRight);
    main->setRowStretch(1, 1);

    QHBoxLayout* layout = across({m_sidebar, holding(main)});
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(10);
    return holding(layout);
}

void MainWindow::showPage(QStackedWidget* pages, int page) {
    if (page == Sidebar::Compare && m_comparePage == nullptr) {
        m_comparePage = new ComparePage(m_planner);
        pages->addWidget(m_comparePage);
    }
    if (page == Sidebar::Guild && m_guildPage == nullptr) {
        m_guildPage = new GuildPage(m_planner);
        pages->addWidget(m_guildPage);
        connect(m_guildPage, &GuildPage::importRequested, this, &MainWindow::chooseAndImport);
        connect(m_guildPage, &GuildPage::codesRequested, this, &MainWindow::copyCodes);
        connect(m_guildPage, &GuildPage::matchupOpened, this,
                [this] { m_sidebar->showPage(Sidebar::Build); });
    }
    if (page == Sidebar::Optimize && m_optimizePage == nullptr) {
        m_optimizePage = new OptimizePage(m_planner);
        pages->addWidget(m_optimizePage);
    }
    pages->setCurrentWidget(
        std::array<QWidget*, 4>{m_buildPage, m_comparePage, m_guildPage, m_optimizePage}.at(page));
}

void MainWindow::startOnCharacter() {
    m_sidebar->showPage(Sidebar::Build);
    m_buildPage->editCharacterField("name");
}

void MainWindow::showTitle() {
    setWindowTitle(m_files.planName().replace("[*]", "[*][*]") + QStringLiteral("[*] · ") +
                   m_planner.words().name("game", m_planner.game().id) +
                   QStringLiteral(" · Yunque"));
    setWindowModified(!m_planner.document.undoStack().isClean());
}

} // namespace yunque
