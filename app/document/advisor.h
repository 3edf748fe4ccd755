// What would make the edited character better against the other side of the matchup: what its lines
// are worth, what one more would gain, and what an item would change.
#pragma once

#include "app/document/computed.h"
#include "app/document/preview_handle.h"
#include "app/document/selection.h"
#include "core/analysis/worth.h"

namespace yunque {

/// What advice is measured by. The edited character is the matchup's attacker.
struct GoalInput {
    MatchupInput matchup;
    Goal goal = Goal::Damage;
    bool everyone = false; ///< the typical rivals of its level take the place of all others
    std::vector<Character> otherRivals;

    const Character& own() const { return matchup.plan.characters.front(); }

    /// May throw a Refusal.
    Objective objective() const;

    bool operator==(const GoalInput&) const = default;
};

class Advisor : public QObject {
    Q_OBJECT

public:
    struct Trial {
        QString title;
        GoalInput before;
        Character after;

        bool operator==(const Trial&) const = default;
    };

    struct Change {
        Goal goal = Goal::Damage;
        double before = 0;
        double after = 0;
    };

    Advisor(const Selection& selection, Workers& workers);

    /// Until one is chosen, edge. Where that cannot be had, damage for the attacker and survival
    /// for
    /// the target.
    Goal goal() const;

    GoalInput input() const;

    /// Shows what `edit` would do to the edited character.
    PreviewHandle showPreview(const QString& title, const Document::Edit& edit);
    bool isPreviewing() const { return m_trial.has_value(); }

    Computed<GoalInput, LineWorths> lines;
    Computed<GoalInput, Weights> weights;
    Computed<Trial, std::vector<Change>> preview;

private:
    void setTrial(std::optional<Trial> trial);

    const Selection& m_selection;
    std::optional<Trial> m_trial;
    int m_trials = 0;
};

} // namespace yunque
