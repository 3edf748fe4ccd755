// What would make the edited character better against the other side of the matchup: what its lines
// are worth, what one more would gain, and what an item would change. All of it runs in the
// background, and gives way to the headline figures.
#pragma once

#include "app/document/latest_job.h"
#include "app/document/selection.h"
#include "core/analysis/worth.h"

#include <QTimer>

#include <memory>

namespace yunque {

class Advisor : public QObject {
    Q_OBJECT

public:
    struct Preview {
        struct Change {
            Goal goal = Goal::Damage;
            double before = 0;
            double after = 0;
        };

        QString title;
        Result<std::vector<Change>> changes;
    };

    Advisor(const Document& document, const Selection& selection);

    /// Until one is chosen: damage for the attacker, and survival for the target.
    Goal goal() const;
    void setGoal(Goal goal);

    /// The attack of whoever is the target in the matchup bar; empty for its usual one.
    const std::string& answer() const { return m_answer; }
    void setAnswer(const std::string& attack);

    /// The matchup from the edited character's side: it is the attacker.
    MatchupRequest request() const;

    /// May throw a Refusal.
    Objective objective(const std::vector<std::string>& otherRivals = {}) const;

    /// They are computed only while somebody wants them.
    void wantWeights(bool wanted);
    const Result<Weights>& weights() const { return m_weights; }
    const LineWorths& lines() const { return m_lines; }

    /// Shows what `edit` would do to the edited character, for as long as the result is kept.
    std::shared_ptr<void> showPreview(const QString& title, const Document::Edit& edit);
    const std::optional<Preview>& preview() const { return m_preview; }

    bool busy() const {
        return m_pause.isActive() || m_linesJob.busy() || m_weightsJob.busy() ||
               m_previewJob.busy();
    }

Q_SIGNALS:
    /// The goal, the answer, the selection or the plan.
    void questionChanged();
    void linesChanged();
    void weightsChanged();
    void previewChanged();

private:
    void follow();
    void start();
    void dropPreview();

    const Document& m_document;
    const Selection& m_selection;
    std::optional<Goal> m_goal;
    std::string m_answer;
    QString m_subject;
    bool m_weightsWanted = false;
    Result<Weights> m_weights;
    LineWorths m_lines;
    std::optional<Preview> m_preview;
    int m_previews = 0;
    QTimer m_pause;
    LatestJob m_linesJob;
    LatestJob m_weightsJob;
    LatestJob m_previewJob;
};

} // namespace yunque
