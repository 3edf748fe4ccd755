// The sweeps behind a row of charts, with one line for each matchup, computed in the background.
#pragma once

#include "app/document/latest_job.h"

#include <QStringList>

namespace yunque {

class ChartSweeps : public QObject {
    Q_OBJECT

public:
    struct Chart {
        ChartInfo info;
        Result<std::vector<Sweep>> lines;
    };

    /// `names` has one entry for each matchup.
    void start(std::vector<ResolvedMatchup> matchups, const QStringList& names,
               std::vector<ChartInfo> wanted);

    /// For when the stats that it holds are no longer the game's.
    void clear();

    const std::vector<Chart>& charts() const { return m_charts; }
    const QStringList& names() const { return m_names; }
    bool busy() const { return m_job.busy(); }

Q_SIGNALS:
    void changed();

private:
    std::vector<Chart> m_charts;
    QStringList m_names;
    LatestJob m_job;
};

} // namespace yunque
