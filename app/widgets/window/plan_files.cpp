#include "app/widgets/window/plan_files.h"

#include "app/document/recent_plans.h"
#include "app/io/plans/plan_file.h"
#include "app/models/cells.h"
#include "app/text/strings.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/file_dialogs.h"
#include "app/widgets/look/parts.h"
#include "core/edits/copying.h"
#include "core/edits/gear_edits.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

#include <QFileInfo>
#include <QMessageBox>

namespace yunque {
namespace {

Character rivalAt(const GameInfo& game, int level) {
    return typicalOf(ruleSet(game.id), Glossary(game)).rivals(level).front();
}

/// Players time their attacks, so Just Attack starts on.
Plan firstPlan(const GameInfo& game, std::vector<Character> characters) {
    Plan plan{.ruleSet = game.id, .characters = std::move(characters)};
    if (findBy(game.situation, &SituationKey::id, "just_attack") != nullptr) {
        plan.view.emplace().matchup = {.attacker = plan.characters.front().name,
                                       .target = plan.characters.back().name,
                                       .situation = {{"just_attack", "true"}}};
    }
    return plan;
}

} // namespace

bool PlanFiles::newPlan() {
    const GameInfo* game = askGame();
    if (game == nullptr || !mayDiscard()) {
        return false;
    }
    startCharacter(*game);
    return true;
}

const GameInfo* PlanFiles::askGame() const {
    std::vector<Offer> games;
    for (const std::string& id : ruleSetIds()) {
        // A game's last formula is the one that its players have now.
        if (variantsOf(id).back() == id) {
            const Glossary words(ruleSet(id).info());
            games.push_back({qs(id), iconFor("game", ruleSet(id).info().folder),
                             words.name("game", id), words.tip("game", id)});
        }
    }
    const std::optional<QString> chosen =
        askChoice(m_window, tr("New plan"), tr("Which game is it for?"), games,
                  qs(variantsOf(m_document.game().id).back()));
    return chosen ? &ruleSet(chosen->toStdString()).info() : nullptr;
}

void PlanFiles::startCharacter(const GameInfo& game) {
    Character own{.name = tr("My character").toStdString(),
                  .classId = game.classes.front().id,
                  .level = game.usualLevel};
    startCopying(ruleSet(game.id), own);
    m_document.reset(firstPlan(game, {own, rivalAt(game, game.usualLevel)}));
}

void PlanFiles::startGuild(const GameInfo& game) {
    m_document.reset(firstPlan(game, {rivalAt(game, game.usualLevel)}));
}

bool PlanFiles::openShared(const Shared& shared) {
    Plan plan{.ruleSet = shared.ruleSet, .characters = {shared.character}};
    const Result<void> valid = attempt([&] {
        checkPlan(plan);
        Character rival = rivalAt(ruleSet(plan.ruleSet).info(), shared.character.level);
        rival.name = unusedName(rival.name, plan.characters);
        plan.characters.push_back(rival);
    });
    if (!valid) {
        showError(m_window, m_document.words().text(valid.error()));
        return false;
    }
    m_document.reset(std::move(plan));
    return true;
}

bool PlanFiles::openExample(const Example& example) {
    if (!mayDiscard()) {
        return false;
    }
    m_document.reset(loadExample(example, Glossary(ruleSet(example.ruleSet).info())));
    return true;
}

bool PlanFiles::chooseAndOpen() {
    const QString path =
        FileDialogs::open(m_window, tr("Open a plan"), tr("Yunque plans (*.yunque)"));
    return !path.isEmpty() && open(path);
}

bool PlanFiles::open(const QString& path) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    // The stamp is taken first, so that a change in between is warned of and not missed.
    Origin origin = Origin::of(whole);
    auto plan = PlanFile::load(whole);
    if (plan && !(acceptsView(*plan) && mayDiscard())) {
        return false;
    }
    if (plan && origin.changed()) { // the answer may have been to save over this very file
        origin = Origin::of(whole);
        plan = PlanFile::load(whole);
    }
    if (!plan) {
        showError(m_window, plan.error());
        return false;
    }
    m_document.reset(*std::move(plan), origin);
    rememberPlan(whole);
    return true;
}

bool PlanFiles::save() {
    const Origin origin = m_document.origin();
    const QString path = origin.path.isEmpty() ? askPlace()
                         : origin.changed()    ? placeDespiteChange()
                                               : origin.path;
    return !path.isEmpty() && saveTo(path);
}

bool PlanFiles::saveAs() {
    const QString path = askPlace();
    return !path.isEmpty() && (isOpen(path) ? save() : saveTo(path));
}

bool PlanFiles::isOpen(const QString& path) const {
    // To Qt, any two files that do not exist are the same.
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_document.path());
}

QString PlanFiles::placeDespiteChange() {
    const QString question = tr("“%1” has changed on disk since it was opened here, perhaps in "
                                "another window. Saving over it loses those changes.")
                                 .arg(planName());
    const int answer = askWhich(m_window, question,
                                {{tr("Save &as another file…"), QMessageBox::AcceptRole},
                                 {tr("Save &over it"), QMessageBox::DestructiveRole},
                                 {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 0 ? askPlace() : answer == 1 ? m_document.path() : QString();
}

bool PlanFiles::recover(const std::shared_ptr<Recovery>& recovery) {
    const Origin origin = recovery->origin();
    const QString name =
        origin.path.isEmpty() ? tr("Untitled") : QFileInfo(origin.path).completeBaseName();
    const QString question =
        tr("Yunque closed with unsaved work on “%1”, last kept on %2. Do you want it back?")
            .arg(name, QLocale().toString(recovery->time(), QLocale::ShortFormat));
    const int answer = askWhich(m_window, question,
                                {{tr("&Recover it"), QMessageBox::AcceptRole},
                                 {tr("&Discard it"), QMessageBox::DestructiveRole},
                                 {tr("&Later"), QMessageBox::RejectRole}});
    if (answer == 1) {
        recovery->erase();
    }
    if (answer != 0 || !mayDiscard()) {
        return false;
    }

    auto plan = PlanFile::load(recovery->planPath());
    if (!plan) {
        showError(m_window, plan.error());
        return false;
    }
    m_document.reset(*std::move(plan), origin);
    m_autosave.adopt(recovery);
    m_document.undoStack().resetClean();
    return true;
}

QString PlanFiles::askPlace() const {
    return FileDialogs::save(m_window, tr("Save the plan"), planName(), "yunque",
                             tr("Yunque plans (*.yunque)"));
}

bool PlanFiles::saveTo(const QString& path) {
    finishTyping(m_window);
    if (const auto saved = PlanFile::save(m_selection.planWithView(), path); !saved) {
        showError(m_window, saved.error());
        return false;
    }
    m_document.markSaved(Origin::of(path));
    rememberPlan(path);
    return true;
}

bool PlanFiles::mayDiscard() {
    finishTyping(m_window);
    if (!m_selection.hasUnsavedWork()) {
        return true;
    }
    const auto answer = ask(m_window, tr("Save the changes to “%1”?").arg(planName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString PlanFiles::planName() const {
    const QString& path = m_document.path();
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

} // namespace yunque
