#include "app/document/optimizer.h"

#include "core/edits/gear_edits.h"

namespace yunque {

Optimizer::Optimizer(const Document& document, const Selection& selection, Advisor& advisor)
    : m_document(document), m_selection(selection), m_advisor(advisor) {
    connect(&advisor, &Advisor::questionChanged, this, &Optimizer::follow);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_options = {};
        m_character = {};
        m_result = {};
    });
}

void Optimizer::setActive(bool active) {
    m_active = active;
    follow();
}

void Optimizer::setOptions(SearchOptions options) {
    m_options = std::move(options);
    follow();
}

void Optimizer::start() {
    m_character = m_selection.edited();
    m_goal = m_advisor.goal();
    m_result = {};
    m_problem.reset();

    const Result<Objective> objective =
        attempt([this] { return m_advisor.objective(m_options.otherRivals); });
    const auto work = [this, objective, character = m_character,
                       options = m_options](const Cancelled& cancelled) {
        if (!objective) {
            throw Refusal(objective.error().message);
        }
        const double worn = scoreOf(*objective, dressedIn(character));
        const auto show = [this, worn, cancelled](const SearchResult& result) {
            QMetaObject::invokeMethod(
                this,
                [this, worn, cancelled, result] {
                    if (!cancelled()) {
                        m_wornScore = worn;
                        m_result = result;
                        Q_EMIT resultChanged();
                    }
                },
                Qt::QueuedConnection);
        };
        show(searchGear({.character = character,
                         .objective = *objective,
                         .top = options.top,
                         .atLeast = options.atLeast,
                         .lockedSlots = options.lockedSlots},
                        cancelled, show));
    };
    m_job.start(work, [this](const Result<void>& outcome) {
        m_problem = outcome ? std::nullopt : std::optional(outcome.error());
        Q_EMIT resultChanged();
    });
    Q_EMIT resultChanged();
}

void Optimizer::cancel() {
    m_job.cancel();
    Q_EMIT resultChanged();
}

void Optimizer::follow() {
    const MatchupRequest request = m_advisor.request();
    std::erase_if(m_options.otherRivals, [&](const std::string& name) {
        return name == request.attacker || name == request.target ||
               findBy(m_document.plan().characters, &Character::name, name) == nullptr;
    });
    if (!m_active) {
        m_job.cancel();
        return;
    }
    Q_EMIT optionsChanged();

    // Saving a result adds a set, which must not throw the other results away.
    Character saved = m_selection.edited();
    if (saved.gearSets.size() == m_character.gearSets.size() + 1) {
        saved.gearSets.pop_back();
        if (saved == m_character && !m_character.gearSets.empty()) {
            m_character = m_selection.edited();
            Q_EMIT resultChanged();
            return;
        }
    }
    start();
}

} // namespace yunque
