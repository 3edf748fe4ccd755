#include "app/document/advisor.h"

#include "core/edits/gear_edits.h"

#include <QPointer>

namespace yunque {
namespace {

constexpr int pauseMs = 40;

} // namespace

Advisor::Advisor(const Document& document, const Selection& selection)
    : m_document(document), m_selection(selection) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Advisor::start);
    connect(&selection, &Selection::changed, this, &Advisor::follow);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_goal.reset();
        m_answer.clear();
        m_weights = {};
        m_lines = {};
    });
    follow();
}

Goal Advisor::goal() const {
    const bool defends = m_selection.editedSide() == Side::Target && m_document.game().playersFight;
    return m_goal.value_or(defends ? Goal::Survival : Goal::Damage);
}

void Advisor::setGoal(Goal goal) {
    m_goal = goal;
    m_subject.clear();
    follow();
}

void Advisor::setAnswer(const std::string& attack) {
    m_answer = attack;
    follow();
}

MatchupRequest Advisor::request() const {
    MatchupRequest request = m_selection.request();
    request.targetAttack = m_answer;
    if (m_selection.editedSide() == Side::Target) {
        std::swap(request.attacker, request.target);
        std::swap(request.attack, request.targetAttack);
    }
    return request;
}

Objective Advisor::objective(const std::vector<std::string>& otherRivals) const {
    return makeObjective(m_document.plan(), request(), goal(), otherRivals);
}

void Advisor::wantWeights(bool wanted) {
    m_weightsWanted = wanted;
    if (wanted) {
        m_pause.start(0);
    }
}

std::shared_ptr<void> Advisor::showPreview(const QString& title, const Document::Edit& edit) {
    Character changed = m_selection.edited();
    std::vector<Objective> objectives;
    for (const Goal goal : goalsOf(m_document.game())) {
        // Edge against a rival without HP is left out.
        if (const auto objective =
                attempt([&] { return makeObjective(m_document.plan(), request(), goal); })) {
            objectives.push_back(*objective);
        }
    }
    edit(changed);

    m_previewJob.start(
        [objectives, before = dressedIn(m_selection.edited()),
         after = dressedIn(changed)](const Cancelled& /*cancelled*/) {
            std::vector<Preview::Change> changes;
            changes.reserve(objectives.size());
            for (const Objective& objective : objectives) {
                changes.push_back(
                    {objective.goal, scoreOf(objective, before), scoreOf(objective, after)});
            }
            return changes;
        },
        [this, title](Result<std::vector<Preview::Change>> changes) {
            m_preview = {title, std::move(changes)};
            Q_EMIT previewChanged();
        });
    return {nullptr, [self = QPointer(this), number = ++m_previews](void* /*nothing*/) {
                if (self && self->m_previews == number) {
                    self->dropPreview();
                }
            }};
}

void Advisor::follow() {
    if (!hasAttack(m_document.game(), m_document.character(m_selection.indexOf(Side::Target)),
                   m_answer)) {
        m_answer.clear();
    }
    m_linesJob.cancel();
    m_weightsJob.cancel();
    dropPreview();
    if (const QString subject = m_selection.subject() + QString::number(static_cast<int>(goal()));
        subject != std::exchange(m_subject, subject)) {
        m_lines = {};
        m_weights = {};
        Q_EMIT weightsChanged();
    }
    m_pause.start(pauseMs);
    Q_EMIT questionChanged();
}

void Advisor::start() {
    const Result<Objective> made = attempt([this] { return objective(); });
    const auto question = [&made, this](auto weighing) {
        return [made, weighing,
                character = dressedIn(m_selection.edited())](const Cancelled& cancelled) {
            if (!made) {
                throw Refusal(made.error().message);
            }
            return weighing(*made, character, cancelled);
        };
    };
    m_linesJob.startSoon(question(&weighLines), [this](Result<LineWorths> lines) {
        m_lines = std::move(lines).value_or(LineWorths());
        Q_EMIT linesChanged();
    });
    if (m_weightsWanted) {
        m_weightsJob.start(question(&weigh), [this](Result<Weights> weights) {
            m_weights = std::move(weights);
            Q_EMIT weightsChanged();
        });
    }
}

void Advisor::dropPreview() {
    m_previewJob.cancel();
    if (std::exchange(m_preview, std::nullopt)) {
        Q_EMIT previewChanged();
    }
}

} // namespace yunque
