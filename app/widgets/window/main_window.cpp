#include "app/widgets/window/main_window.h"

#include "app/text/strings.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/window/menus.h"
#include "app/widgets/window/transfers.h"
#include "app/widgets/window/workspace.h"
#include "core/model/find.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace yunque {
namespace {

constexpr const char* lastPlanKey = "last_plan";

constexpr QSize firstSize(1366, 768);
constexpr QSize windowFrame(16, 40);

Plan firstExample() {
    const std::string last = QSettings().value("game").toString().toStdString();
    const GameInfo& game =
        ruleSet(contains(ruleSetIds(), last) ? last : ruleSetIds().front()).info();
    const Glossary words(game);
    return loadExample(examplesOf(game, words).front(), words);
}

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : m_preferences(preferences), m_planner(firstExample()) {
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray())) {
        const QSize room = screen()->availableSize() - windowFrame;
        resize(firstSize.boundedTo(room));
        setWindowState(size() == firstSize ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    build();

    connect(&preferences, &Preferences::aboutToChange, this, [this] { finishTyping(this); });
    connect(&preferences, &Preferences::changed, this, &MainWindow::build);
    connect(&m_planner.document, &Document::wasReset, this,
            [this] { QSettings().setValue("game", qs(m_planner.game().id)); });
    connect(&m_planner.selection, &Selection::unsavedWorkChanged, this,
            &QWidget::setWindowModified);
    connect(&m_planner.document, &Document::changed, this, &MainWindow::showTitle);
    connect(&m_planner.document, &Document::pathChanged, this, &MainWindow::showTitle);
}

MainWindow::~MainWindow() {
    // As children they would outlive the planner that they look at.
    delete takeCentralWidget();
}

QList<MainWindow*> MainWindow::all() {
    QList<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget)) {
            windows << window;
        }
    }
    return windows;
}

QString MainWindow::lastPlan() {
    return QSettings().value(lastPlanKey).toString();
}

void MainWindow::openAnother(const std::function<bool(PlanFiles&)>& fill) {
    auto* other = new MainWindow(m_preferences);
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->show();
    if (!fill(other->m_files)) {
        other->close();
    }
}

void MainWindow::welcome() {
    const QString own = "own";
    const QString guild = "guild";
    const std::optional<QString> wish = askChoice(
        this, tr("Welcome to Yunque"), tr("What do you want to start with?"),
        {{own, "person", tr("My character"),
          tr("Copy it from the game, see how it fights, and find what to improve.")},
         {guild, "guild", tr("My guild"),
          tr("Bring in your members from a spreadsheet, and compare them.")},
         {"example", "book", tr("An example"), tr("Look around a ready-made plan first.")}},
        own);
    const GameInfo* game = wish ? m_files.askGame() : nullptr;
    if (game == nullptr) {
        return;
    }
    if (wish == own) {
        m_files.startCharacter(*game);
        m_workspace->startOnCharacter();
    } else if (wish == guild) {
        m_files.startGuild(*game);
        m_workspace->sidebar().showPage(Sidebar::Guild);
    } else {
        m_files.openExample(examplesOf(*game, Glossary(*game)).front());
    }
}

void MainWindow::offerRecoveries() {
    bool taken = false;
    for (const std::shared_ptr<Recovery>& recovery : Recovery::abandoned()) {
        if (taken) {
            openAnother([&](PlanFiles& files) { return files.recover(recovery); });
        } else {
            taken = m_files.recover(recovery);
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        m_planner.selection.discardUnsavedWork(); // another window may keep the program running
        QSettings().setValue(lastPlanKey, m_planner.document.path());
    }
    QSettings().setValue("layout/window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!Transfers::filesIn(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, paths = Transfers::filesIn(event->mimeData())] { takeDropped(paths); },
        Qt::QueuedConnection);
}

void MainWindow::build() {
    const Workspace::Place place =
        m_workspace == nullptr ? Workspace::Place() : m_workspace->place();
    delete takeCentralWidget();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_planner.document.reloadWords();

    m_workspace = new Workspace(m_planner, place);
    m_transfers =
        new Transfers(m_planner.selection, m_planner.catalogs, m_planner.advisor, *m_workspace);
    connect(m_transfers, &Transfers::otherGamePasted, this, [this](const Shared& shared) {
        openAnother([&](PlanFiles& files) { return files.openShared(shared); });
    });
    setCentralWidget(scrollingIfCramped(m_workspace));
    new Menus(*this, *m_workspace, *m_transfers, m_preferences);
    showTitle();
    m_workspace->sidebar().focusCharacters();
}

void MainWindow::takeDropped(const QStringList& paths) {
    if (paths.size() == 1 && paths.front().endsWith(".yunque", Qt::CaseInsensitive) &&
        m_workspace->sidebar().page() != Sidebar::Guild) {
        m_files.open(paths.front());
    } else {
        m_transfers->import(GuildFiles::load(paths));
    }
}

void MainWindow::showTitle() {
    setWindowTitle(m_files.planName().replace("[*]", "[*][*]") + QStringLiteral("[*] · ") +
                   m_planner.words().name("game", m_planner.game().id) +
                   QStringLiteral(" · Yunque"));
    setWindowFilePath(m_planner.document.path());
}

} // namespace yunque
