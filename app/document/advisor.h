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
        GoalInput after;

        bool operator==(const Trial&) const = default;
    };

    /// One figure, as it is and as it would be.
    struct Change {
        enum class Of { Dealt, Taken, Edge };

        Of of = Of::Dealt;
        double before = 0;
        double after = 0;
    };

    using Changes = Computed<Trial, std::vector<Change>>;

    Advisor(const Selection& selection, Workers& workers);

    /// The game's, but damage alone against a rival that never strikes.
    std::vector<Goal> goals() const;

    /// Until one is chosen, edge, or damage against a monster. Where edge cannot be had, damage for
    /// the attacker and survival for the target.
    Goal goal() const;

    GoalInput input() const;

    /// Shows what `edit` of the edited character, or else of its rival, would change.
    PreviewHandle showPreview(const QString& title, const Document::Edit& edit,
                              bool ofRival = false);

    Computed<GoalInput, LineWorths> lines;
    Computed<GoalInput, Weights> weights;
    Changes preview;
    Changes wearing; ///< the selected item, while it is in the bag

private:
    std::optional<Trial> trialOf(const QString& title, const Document::Edit& edit,
                                 bool ofRival) const;
    std::optional<Trial> trialOfWearing() const;
    void setTrial(std::optional<Trial> trial);

    const Selection& m_selection;
    std::optional<Trial> m_trial;
    int m_trials = 0;
};

} // namespace yunque
