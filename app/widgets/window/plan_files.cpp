#include "app/widgets/window/plan_files.h"

#include "app/io/plan_file.h"
#include "app/widgets/look/dialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace yunque {
namespace {

constexpr qsizetype mostRecentFiles = 8;

} // namespace

bool PlanFiles::newPlan() {
    if (!mayDiscard()) {
        return false;
    }
    const GameInfo& game = m_planner.game();
    Character own = m_planner.document.blankCharacter(game.classes.front().id);
    own.name = tr("My character").toStdString();

    m_planner.document.reset(
        {.ruleSet = game.id, .characters = {own, typicalRivals(game, m_planner.words()).front()}});
    return true;
}

bool PlanFiles::openExample(const Example& example) {
    if (!mayDiscard()) {
        return false;
    }
    m_planner.document.reset(loadExample(example, m_planner.words()));
    return true;
}

bool PlanFiles::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open a plan"), QFileInfo(recentFiles().value(0)).path(),
        tr("Yunque plans (*.yunque)") + ";;" + tr("All files (*)"));
    return !path.isEmpty() && open(path);
}

bool PlanFiles::open(const QString& path) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    auto plan = PlanFile::load(whole);
    if (plan && !(acceptsView(*plan) && mayDiscard())) {
        return false;
    }
    if (plan && QFileInfo(whole) == QFileInfo(m_planner.document.path())) {
        plan = PlanFile::load(whole); // the answer may have been to save over this very file
    }
    if (!plan) {
        showError(m_window, plan.error());
        return false;
    }
    m_planner.document.reset(*std::move(plan), whole);
    remember(whole);
    return true;
}

bool PlanFiles::save() {
    const QString path = m_planner.document.path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool PlanFiles::saveAs() {
    const QString current = m_planner.document.path();
    const QDir folder =
        QFileInfo(current.isEmpty() ? recentFiles().value(0, QDir::homePath() + "/.") : current)
            .dir();
    const QString path = askSavePath(m_window, tr("Save the plan"), folder.filePath(planName()),
                                     "yunque", tr("Yunque plans (*.yunque)"));
    return !path.isEmpty() && saveTo(path);
}

bool PlanFiles::saveTo(const QString& path) {
    finishEditing();
    if (const auto saved = PlanFile::save(m_planner.selection.planWithView(), path); !saved) {
        showError(m_window, saved.error());
        return false;
    }
    m_planner.document.markSaved(path);
    remember(path);
    return true;
}

bool PlanFiles::mayDiscard() {
    finishEditing();
    if (m_planner.document.undoStack().isClean()) {
        return true;
    }
    const auto answer = ask(m_window, tr("Save the changes to “%1”?").arg(planName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList PlanFiles::recentFiles() {
    return QSettings().value("recent_files").toStringList();
}

QString PlanFiles::planName() const {
    const QString& path = m_planner.document.path();
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).completeBaseName();
}

bool PlanFiles::acceptsView(const Plan& plan) const {
    const Result<void> view = checkView(plan);
    if (view) {
        return true;
    }
    const QString question =
        tr("The matchup that this plan was saved on cannot be shown. %1\n\nOpen it on another?")
            .arg(Glossary(ruleSet(plan.ruleSet).info()).text(view.error()));
    return ask(m_window, question, QMessageBox::Open | QMessageBox::Cancel) == QMessageBox::Open;
}

void PlanFiles::remember(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recent_files", files.mid(0, mostRecentFiles));
}

void PlanFiles::finishEditing() const {
    if (auto* field = qobject_cast<QLineEdit*>(m_window->focusWidget())) {
        field->clearFocus();
    }
}

} // namespace yunque
