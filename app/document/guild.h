// The whole plan at once: everyone against everyone, and each member against one rival. It follows
// every change off the window's thread, and until the new figures arrive the old ones stand.
#pragma once

#include "app/document/latest_job.h"
#include "app/document/selection.h"
#include "core/analysis/standing.h"

#include <memory>

namespace yunque {

class Guild : public QObject {
    Q_OBJECT

public:
    Guild(Document& document, const Selection& selection);

    /// It computes only while its page is on screen.
    void setActive(bool active);

    /// The selection's situation, and the normal hit or each one's usual attack.
    MatchupRequest request() const;
    bool usualAttacks() const { return m_usualAttacks; }
    void setUsualAttacks(bool usual);

    const Character& rival() const;
    void setRival(const std::string& name);

    /// In the order in which they first appear.
    std::vector<std::string> teams() const;

    /// Null before the first, and once stopped. It holds the characters that it was made from.
    const std::shared_ptr<const Matrix>& matrix() const { return m_matrix; }
    Standing standing(const std::string& name) const;

    /// Of the matrix, from 0 to 1.
    double progress() const;
    bool stopped() const { return m_stopped; }

    /// No matrix is computed until this is undone.
    void setStopped(bool stopped);

    bool computing() const { return m_matrixJob.busy(); }
    bool busy() const { return m_matrixJob.busy() || m_standingsJob.busy(); }

Q_SIGNALS:
    /// The plan, the attack or the rival has changed, and new figures are on their way.
    void started();
    void matrixChanged();
    void standingsChanged();

private:
    void start();
    void startMatrix();
    void startStandings();

    Document& m_document;
    const Selection& m_selection;
    bool m_active = false;
    bool m_usualAttacks = false;
    bool m_stopped = false;
    std::string m_rival;
    std::shared_ptr<const Matrix> m_matrix;
    std::map<std::string, Standing> m_standings;
    std::shared_ptr<std::atomic<std::size_t>> m_rowsDone;
    LatestJob m_matrixJob;
    LatestJob m_standingsJob;
};

} // namespace yunque
