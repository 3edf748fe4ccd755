#include "app/document/chart_sweeps.h"

namespace yunque {

void ChartSweeps::start(std::vector<Bout> bouts, const QStringList& names,
                        std::vector<StatRef> stats) {
    auto work = [bouts = std::move(bouts), stats = std::move(stats)](const Cancelled& cancelled) {
        std::vector<Chart> charts;
        for (const StatRef stat : stats) {
            charts.push_back({stat, attempt([&] {
                                  return bouts.empty() ? std::vector<Sweep>()
                                                       : chartSweeps(bouts, stat, cancelled);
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

} // namespace yunque
