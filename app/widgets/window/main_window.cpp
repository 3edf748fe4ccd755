#include "app/widgets/window/main_window.h"

#include "app/widgets/build/build_page.h"
#include "app/widgets/compare/compare_page.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/window/matchup_bar.h"
#include "app/widgets/window/refusal_strip.h"
#include "app/widgets/window/sidebar.h"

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
    const GameInfo& game = ruleSet(ruleSetIds().front()).info();
    const Glossary words(game);
    return loadExample(examplesOf(game, words).front(), words);
}

QString droppedFile(const QMimeData* data) {
    return data->urls().size() == 1 ? data->urls().front().toLocalFile() : QString();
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

    connect(&m_planner.document, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&m_planner.document.undoStack(), &QUndoStack::cleanChanged, this,
            &MainWindow::showTitle);
}

MainWindow::~MainWindow() {
    // As children they would outlive the planner that they look at.
    delete takeCentralWidget();
    m_planner.document.undoStack().disconnect(this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDiscard());
    QSettings().setValue("layout/window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(event->mimeData())] { m_files.open(path); },
        Qt::QueuedConnection);
}

void MainWindow::build() {
    QMap<QString, int> openTabs;
    for (const QTabWidget* tabs : findChildren<QTabWidget*>()) {
        openTabs[tabs->objectName()] = tabs->currentIndex();
    }
    const bool comparing = m_buildPage != nullptr && m_buildPage->isHidden();

    delete takeCentralWidget();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_planner.document.reloadWords();

    setCentralWidget(makeContents());
    addFileMenu();
    addEditMenu();
    menuBar()->addMenu(tr("&Character"))->addActions(m_sidebar->characterActions());
    addExamplesMenu();
    addViewMenu();
    addHelpMenu();
    showTitle();

    for (QTabWidget* tabs : findChildren<QTabWidget*>()) {
        tabs->setCurrentIndex(openTabs.value(tabs->objectName()));
    }
    m_sidebar->showPage(comparing ? Sidebar::Compare : Sidebar::Build);
    m_sidebar->setFocus();
}

QWidget* MainWindow::makeContents() {
    m_sidebar = new Sidebar(m_planner);
    auto* bar = new MatchupBar(m_planner);
    m_buildPage = new BuildPage(m_planner);

    auto* pages = new QStackedWidget;
    pages->addWidget(m_buildPage);
    connect(m_sidebar, &Sidebar::blankCharacterAdded, this, &MainWindow::startOnCharacter);
    connect(m_sidebar, &Sidebar::pageChosen, pages, [this, pages](int page) {
        if (page == pages->count()) {
            pages->addWidget(new ComparePage(m_planner)); // on first use, for a quicker start
        }
        pages->setCurrentIndex(page);
    });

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
