// For work that is done only while a widget is on screen.
#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

namespace yunque {

/// Belongs to the widget, and says when that is shown or hidden. A minimised window works on.
class ShownWatch : public QObject {
public:
    ShownWatch(QWidget* widget, std::function<void(bool)> tell)
        : QObject(widget), m_tell(std::move(tell)) {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*widget*/, QEvent* event) override {
        if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) &&
            !event->spontaneous()) {
            m_tell(event->type() == QEvent::Show);
        }
        return false;
    }

private:
    std::function<void(bool)> m_tell;
};

} // namespace yunque
