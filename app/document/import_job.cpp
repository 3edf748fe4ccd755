#include "app/document/import_job.h"

#include <QDate>

namespace yunque {

ImportJob::ImportJob(GuildImport blank, std::vector<ImportSource> sources)
    : m_steps{std::make_shared<const GuildImport>(std::move(blank))},
      m_outcome(m_workers, Priority::Main, [this] { return m_steps; }, run) {
    take([sources = std::move(sources)](GuildImport& import) {
        for (const ImportSource& source : sources) {
            import.add(source);
        }
    });
    m_outcome.want(true);
}

bool ImportJob::take(Step step) {
    m_steps.list.push_back(std::make_shared<const Step>(std::move(step)));
    m_outcome.update();
    return true;
}

ImportJob::Outcome ImportJob::run(const Steps& steps, const Running<Outcome>& running) {
    Outcome outcome = running.earlier == nullptr
                          ? Outcome{*steps.blank}
                          : Outcome{running.earlier->import, running.earlier->steps};
    for (; outcome.steps < steps.list.size(); ++outcome.steps) {
        (*steps.list[outcome.steps])(outcome.import);
    }
    outcome.preview = outcome.import.preview(QDate::currentDate(), running.cancelled);
    return outcome;
}

} // namespace yunque
