// The work that runs off the window's thread. computed.h has what is built on it.
#pragma once

#include "app/document/background.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

namespace yunque {

class Computation;

/// A detail does not start while a main figure is being computed.
enum class Priority { Main, Detail };

/// One window's threads. It must outlive its computations.
class Workers : public QObject {
public:
    /// Each computation looks at its input again.
    void update();

    /// Drops every result, for when they are of another plan.
    void forget();

    bool busy() const;

private:
    friend class Computation;

    void startWhatIsDue();

    /// With no input, and no other result on its way to give it one, an old result would be out of
    /// date for good.
    void dropWhatIsNotAsked();

    std::vector<Computation*> m_computations; ///< the main ones first

    /// Enough threads for every computation of a page, so that a long one holds up no other.
    Background m_background{16};
};

/// What every Computed has, whatever its types. It has one run at a time.
class Computation : public QObject {
    Q_OBJECT

public:
    Computation(Workers& workers, Priority priority);
    ~Computation() override;

    /// It runs only while somebody wants it. Each `true` is followed by one `false`.
    void want(bool wanted);

    /// Runs anew if the input has changed.
    void update();

    /// Until the input changes or `restart`. What has been reported so far stands.
    void stop();
    void restart();

    bool busy() const { return m_due || (m_run && !m_run->cancelled); }

    /// From 0 to 1, for work that tells it.
    double progress() const { return m_run ? m_run->progress.load() : 0; }

    /// Whether it holds a result that does not answer the present input.
    virtual bool stale() const = 0;
    virtual bool isAsked() const = 0;

Q_SIGNALS:
    /// A result has arrived, or has been dropped.
    void answered();

    /// `busy` or `stale` may have changed.
    void stateChanged();

protected:
    struct Run {
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = 0;
    };

    /// Has a function called on the window's thread, unless the run is cancelled by then.
    using Deliver = std::function<void(std::function<void()>)>;
    using Job = std::function<void(Run&, const Deliver&)>;

    /// Takes the present input. False if it is the same as before.
    virtual bool takeInput() = 0;

    /// Whether there is an input that has no whole result yet.
    virtual bool needsRun() const = 0;

    /// It owns all that it reads, since it may outlive this object.
    virtual Job makeJob() = 0;

    virtual void forget() = 0;

private:
    friend class Workers;

    void setDue(bool due);
    void start();

    Workers& m_workers;
    Priority m_priority;
    int m_wanters = 0;
    bool m_due = false;
    std::shared_ptr<Run> m_run; ///< until its thread has returned, cancelled or not
};

} // namespace yunque
