// Threads beside the window's, and the way back to it.
#pragma once

#include <QObject>
#include <QRunnable>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace yunque {

/// Work starts, and replies arrive, in the order given. Its destructor waits for the work, and
/// drops the replies that have not arrived.
class Background : public QObject {
    Q_OBJECT

public:
    using Call = std::function<void()>;

    explicit Background(int mostThreads);

    void start(Call work);

    /// From any thread. The call is made on the window's.
    void reply(Call call);

    void waitForWork() { m_pool.waitForDone(); }

Q_SIGNALS:
    void replied(QPrivateSignal);

private:
    /// Qt's own queues could carry the calls, but ThreadSanitizer does not see their locks, and
    /// would report all that crosses them.
    class Queue {
    public:
        void push(Call call);
        Call pop();

    private:
        std::mutex m_mutex;
        std::deque<Call> m_calls;
    };

    Queue m_work;
    Queue m_replies;
    std::unique_ptr<QRunnable> m_doNext;
    QThreadPool m_pool; ///< last, so that its threads end while the rest exists
};

} // namespace yunque
