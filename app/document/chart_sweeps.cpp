#include "app/document/chart_sweeps.h"

namespace yunque {

void ChartSweeps::start(std::vector<Bout> bouts, const QStringList& names,
                        std::vector<ChartInfo> wanted) {
    auto work = [bouts = std::move(bouts), wanted = std::move(wanted)](const Cancelled& cancelled) {
        std::vector<Chart> charts;
        for (const ChartInfo& chart : wanted) {
            charts.push_back({chart, attempt([&] {
                                  return bouts.empty() ? std::vector<Sweep>()
                                                       : chartSweeps(bouts, chart, cancelled);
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
