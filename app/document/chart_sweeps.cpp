#include "app/document/chart_sweeps.h"

namespace yunque {

void ChartSweeps::start(std::vector<ResolvedMatchup> matchups, const QStringList& names,
                        std::vector<ChartInfo> wanted) {
    auto work = [matchups = std::move(matchups),
                 wanted = std::move(wanted)](const Cancelled& cancelled) {
        std::vector<Chart> charts;
        for (const ChartInfo& chart : wanted) {
            charts.push_back({chart, attempt([&] {
                                  return matchups.empty() ? std::vector<Sweep>()
                                                          : chartSweeps(matchups, chart, cancelled);
                              })});
        }
        return charts;
    };
    m_job.start(std::move(work), [this, names](Result<std::vector<Chart>> charts) {
        m_charts = *std::move(charts);
        m_names = names;
        Q_EMIT changed();
    });
}

void ChartSweeps::clear() {
    m_job.cancel();
    m_charts.clear();
}

} // namespace yunque
