#include "app/document/background.h"

#include <utility>

namespace yunque {

Background::Background(int mostThreads) : m_doNext(QRunnable::create([this] { m_work.pop()(); })) {
    m_doNext->setAutoDelete(false);
    m_pool.setMaxThreadCount(mostThreads);
    connect(this, &Background::replied, this, [this] { m_replies.pop()(); }, Qt::QueuedConnection);
}

void Background::start(Call work) {
    m_work.push(std::move(work));
    m_pool.start(m_doNext.get());
}

void Background::reply(Call call) {
    m_replies.push(std::move(call));
    Q_EMIT replied({});
}

void Background::Queue::push(Call call) {
    const std::scoped_lock lock(m_mutex);
    m_calls.push_back(std::move(call));
}

Background::Call Background::Queue::pop() {
    const std::scoped_lock lock(m_mutex);
    Call call = std::move(m_calls.front());
    m_calls.pop_front();
    return call;
}

} // namespace yunque
