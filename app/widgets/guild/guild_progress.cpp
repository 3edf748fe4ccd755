#include "app/widgets/guild/guild_progress.h"

#include "app/widgets/look/parts.h"
#include "core/model/find.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace yunque {

GuildProgress::GuildProgress(Guild& guild)
    : m_guild(guild), m_work{&guild.matrix, &guild.standings}, m_text(plainLabel({}, true)),
      m_bar(new QProgressBar), m_stop(textButton("stop", "close", {})) {
    for (const GuildAnswers::Question question : GuildAnswers::questions) {
        append(m_work, guild.answers.workFor(question));
    }
    m_bar->setAccessibleName(tr("Computing…"));
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(ems(this, 10));
    setLayout(across({m_text, m_bar, m_stop}));
    hide();

    // On a timer, so that a quick run never flashes it.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &GuildProgress::follow);
    for (const Computation* work : m_work) {
        connect(work, &Computation::stateChanged, this, [this, timer] {
            if (busyWork() == nullptr) {
                timer->stop();
                follow();
            } else if (!timer->isActive()) {
                timer->start(200);
            }
        });
    }
    connect(m_stop, &QToolButton::clicked, this,
            [this] { m_guild.setStopped(!m_guild.stopped()); });
}

const Computation* GuildProgress::busyWork() const {
    const auto found = std::ranges::find_if(m_work, &Computation::busy);
    return found == m_work.end() ? nullptr : *found;
}

void GuildProgress::follow() {
    const Computation* work = busyWork();
    const bool stopped = m_guild.stopped();
    setVisible(work != nullptr || stopped);
    m_bar->setVisible(work != nullptr);
    m_bar->setValue(work == nullptr ? 0 : qRound(100 * work->progress()));
    m_text->setText(stopped                   ? tr("The matchups are not computed.")
                    : work == &m_guild.matrix ? tr("Computing the matchups")
                                              : tr("Computing…"));
    m_stop->setVisible(stopped || work == &m_guild.matrix);
    m_stop->setText(stopped ? tr("Compute") : tr("Cancel"));
}

} // namespace yunque
