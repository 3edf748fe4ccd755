// Runs work off the window's thread. Starting anew cancels the run before, whose result is dropped.
#pragma once

#include "core/analysis/sweep.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace yunque {

class LatestJob : public QObject {
public:
    LatestJob() { m_pool.setMaxThreadCount(1); }

    ~LatestJob() override {
        cancel();
        m_pool.waitForDone();
    }

    /// `work(cancelled)` runs on another thread, so it must own what it reads. `done` gets what it
    /// returns, or the Refusal that it throws, as a Result on this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        m_busy = true;
        m_pool.start([this, run = m_run.load(), work = std::move(work), done = std::move(done)] {
            const Cancelled stale = [this, run] { return m_run != run; };
            auto result = attempt([&] { return work(stale); });

            auto deliver = [this, stale, done, result = std::move(result)]() mutable {
                if (!stale()) {
                    m_busy = false;
                    done(std::move(result));
                }
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }

    /// As `start`, for a detail: it waits a moment, so that the main figures have the cores first.
    template <typename Work, typename Done>
    void startSoon(const Work& work, const Done& done) {
        cancel();
        m_busy = true;
        QTimer::singleShot(momentMilliseconds, this, [=, this, run = m_run.load()] {
            if (m_run == run) {
                start(work, done);
            }
        });
    }

    void cancel() {
        ++m_run;
        m_pool.clear();
        m_busy = false;
    }

    bool busy() const { return m_busy; }

private:
    static constexpr int momentMilliseconds = 15;

    QThreadPool m_pool;
    std::atomic<int> m_run = 0;
    bool m_busy = false;
};

} // namespace yunque
