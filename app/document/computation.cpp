#include "app/document/computation.h"

#include <QPointer>

#include <algorithm>
#include <utility>

namespace yunque {

void Workers::update() {
    for (Computation* computation : m_computations) {
        computation->update();
    }
}

void Workers::forget() {
    for (Computation* computation : m_computations) {
        computation->forget();
        computation->m_due = false;
        if (computation->m_run) {
            computation->m_run->cancelled = true;
        }
    }
    for (Computation* computation : m_computations) {
        Q_EMIT computation->answered();
        Q_EMIT computation->stateChanged();
    }
}

bool Workers::busy() const {
    return std::ranges::any_of(m_computations, &Computation::busy);
}

void Workers::startWhatIsDue() {
    bool mainIsBusy = false;
    for (Computation* computation : m_computations) {
        const bool main = computation->m_priority == Priority::Main;
        if (computation->m_due && !computation->m_run && (main || !mainIsBusy)) {
            computation->start();
        }
        mainIsBusy = mainIsBusy || (main && computation->busy());
    }
    if (!busy()) {
        // Later, since others may be about to take their inputs.
        QMetaObject::invokeMethod(this, &Workers::dropWhatIsNotAsked, Qt::QueuedConnection);
    }
}

void Workers::dropWhatIsNotAsked() {
    for (Computation* computation : m_computations) {
        if (computation->m_wanters > 0 && computation->stale() && !computation->isAsked() &&
            !busy()) {
            computation->forget();
            Q_EMIT computation->answered();
            Q_EMIT computation->stateChanged();
        }
    }
}

Computation::Computation(Workers& workers, Priority priority)
    : m_workers(workers), m_priority(priority) {
    std::vector<Computation*>& all = workers.m_computations;
    all.insert(std::ranges::upper_bound(all, priority, {}, &Computation::m_priority), this);
}

Computation::~Computation() {
    if (m_run) {
        m_run->cancelled = true;
    }
    std::erase(m_workers.m_computations, this);
}

void Computation::want(bool wanted) {
    m_wanters += wanted ? 1 : -1;
    if (m_wanters == 0) {
        stop();
    } else if (wanted && m_wanters == 1) {
        takeInput();
        restart();
    }
}

void Computation::update() {
    if (m_wanters > 0 && takeInput()) {
        restart();
    }
}

void Computation::stop() {
    setDue(false);
}

void Computation::restart() {
    setDue(needsRun());
}

void Computation::setDue(bool due) {
    if (m_run) {
        m_run->cancelled = true;
    }
    m_due = due;
    m_workers.startWhatIsDue();
    Q_EMIT stateChanged();
}

void Computation::start() {
    m_due = false;
    m_run = std::make_shared<Run>();
    m_workers.m_background.start(
        [job = makeJob(), run = m_run, workers = &m_workers, self = QPointer(this)] {
            job(*run, [&](std::function<void()> call) {
                workers->m_background.reply([run, call = std::move(call)] {
                    if (!run->cancelled) {
                        call();
                    }
                });
            });
            workers->m_background.reply([workers, self] {
                if (self) {
                    self->m_run.reset();
                    Q_EMIT self->stateChanged();
                }
                workers->startWhatIsDue();
            });
        });
}

} // namespace yunque
