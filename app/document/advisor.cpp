#include "app/document/advisor.h"

#include "core/analysis/fight.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/option_trial.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/edits/typical.h"
#include "core/games/server_rules.h"
#include "core/sheets/make_sheet.h"

#include <QPointer>

namespace yunque {

namespace {

LineWorths worthOfLines(const GoalInput& input, const Running<LineWorths>& running) {
    return weighLines(input.objective(), input.own(), running.cancelled);
}

Weights worthOfOneMore(const GoalInput& input, const Running<Weights>& running) {
    return weigh(input.objective(), input.own(), running.cancelled);
}

double figureOf(GoalInput input, Advisor::Change::Of of) {
    input.goal = of == Advisor::Change::Of::Edge ? Goal::Edge : Goal::Damage;
    const Objective objective = input.objective();
    return of == Advisor::Change::Of::Taken
               ? takenBy(objective, makeSheet(*objective.rules, input.own()).fighter)
               : scoreOf(objective, input.own());
}

std::vector<Advisor::Change> changesBy(const Advisor::Trial& trial,
                                       const Running<std::vector<Advisor::Change>>& /*running*/) {
    using Of = Advisor::Change::Of;
    const auto changeOf = [&](Of of) {
        return Advisor::Change{of, figureOf(trial.before, of), figureOf(trial.after, of)};
    };

    std::vector<Advisor::Change> changes{changeOf(Of::Dealt)};
    for (const Of of : {Of::Taken, Of::Edge}) {
        // Edge against a rival without HP is left out.
        if (const auto change = attempt([&] { return changeOf(of); });
            change && rulesOf(trial.before.matchup.plan).info().playersFight) {
            changes.push_back(*change);
        }
    }
    return changes;
}

} // namespace

Objective GoalInput::objective() const {
    const RuleSet& rules = rulesOf(matchup.plan);
    std::vector<Character> rivals = otherRivals;
    rivals.insert(rivals.begin(), matchup.plan.characters.back());
    return makeObjective(rules, own(), everyone ? Typical(rules).rivals(own().level) : rivals,
                         matchup.request, goal);
}

Advisor::Advisor(const Selection& selection, Workers& workers)
    : lines(
          workers, Priority::Detail, [this] { return input(); }, worthOfLines),
      weights(
          workers, Priority::Detail, [this] { return input(); }, worthOfOneMore),
      preview(
          workers, Priority::Main, [this] { return m_trial; }, changesBy),
      wearing(
          workers, Priority::Detail, [this] { return trialOfWearing(); }, changesBy),
      m_selection(selection) {
    connect(&selection, &Selection::changed, this, [this] { setTrial({}); });
    preview.want(true);
}

std::vector<Goal> Advisor::goals() const {
    const bool harmless = !m_selection.view().everyone &&
                          neverStrikes(m_selection.on(opposite(m_selection.editedSide())));
    return harmless ? std::vector{Goal::Damage} : goalsOf(m_selection.game());
}

Goal Advisor::goal() const {
    if (const std::vector<Goal> offered = goals(); offered.size() == 1) {
        return offered.front();
    }
    const GameInfo& game = m_selection.game();
    const bool defends = m_selection.editedSide() == Side::Target && game.playersFight;
    const auto hasHp = [&](Side side) {
        return hpOf(game, m_selection.resolved().matchup.fighter(side)) > 0;
    };
    const Side own = m_selection.editedSide();
    const bool farms =
        !m_selection.view().everyone && hasMonster(game, m_selection.resolved().matchup);
    const bool edge = game.playersFight && !farms && hasHp(own) &&
                      (m_selection.view().everyone || hasHp(opposite(own)));
    return attempt([&] { return goalNamed(game, m_selection.view().goal); })
        .value_or(edge                ? Goal::Edge
                  : defends && !farms ? Goal::Survival
                                      : Goal::Damage);
}

GoalInput Advisor::input() const {
    MatchupRequest request = m_selection.request();
    if (m_selection.editedSide() == Side::Target) {
        std::swap(request.attacker, request.target);
        std::swap(request.attack, request.targetAttack);
    }
    const bool everyone = m_selection.view().everyone;
    if (m_selection.isWholeFight()) {
        request.attack = rotationAttack;
    }
    if (m_selection.isWholeFight() || everyone) {
        request.targetAttack.clear();
    }
    return {{m_selection.document().plan(), request}, goal(), everyone};
}

PreviewHandle Advisor::showPreview(const QString& title, const Document::Edit& edit, bool ofRival) {
    setTrial(trialOf(title, edit, ofRival));
    return PreviewHandle([self = QPointer(this), number = ++m_trials] {
        if (self && self->m_trials == number) {
            self->setTrial({});
        }
    });
}

std::optional<Advisor::Trial> Advisor::trialOf(const QString& title, const Document::Edit& edit,
                                               bool ofRival) const {
    Trial trial{title, input(), input()};
    trial.before.everyone = trial.after.everyone = trial.before.everyone && !ofRival;
    Character changed =
        m_selection.on(ofRival ? opposite(m_selection.editedSide()) : m_selection.editedSide());
    if (!attempt([&] { edit(changed); })) {
        return std::nullopt;
    }

    // Against itself, it meets the version that it is now.
    std::vector<Character>& pair = trial.after.matchup.plan.characters;
    pair.resize(2, pair.front());
    (ofRival ? pair.back() : pair.front()) = dressedIn(changed);
    return trial;
}

std::optional<Advisor::Trial> Advisor::trialOfWearing() const {
    const Item* item = m_selection.item();
    if (item == nullptr ||
        findBy(
            m_selection.editedSheet().fighter.build->worn,
            [](const WornItem& worn) { return worn.item.id; }, item->id) != nullptr) {
        return std::nullopt;
    }
    return trialOf(
        tr("If you wore it"),
        [&](Character& edited) { putOn(m_selection.game(), edited, item->id); }, false);
}

void Advisor::setTrial(std::optional<Trial> trial) {
    m_trial = std::move(trial);
    preview.update();
}

} // namespace yunque
