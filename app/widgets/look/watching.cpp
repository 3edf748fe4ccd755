#include "app/widgets/look/watching.h"

#include "app/widgets/look/theme.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPainter>
#include <QTimer>
#include <QWidget>

#include <algorithm>

namespace yunque {

namespace {

class ShownWatch : public QObject {
public:
    ShownWatch(QWidget* widget, std::function<void(bool)> tell)
        : QObject(widget), m_tell(std::move(tell)) {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*widget*/, QEvent* event) override {
        if (event->type() == (m_shown ? QEvent::Hide : QEvent::Show) && !event->spontaneous()) {
            m_shown = !m_shown;
            m_tell(m_shown);
        }
        return false;
    }

private:
    std::function<void(bool)> m_tell;
    bool m_shown = false;
};

class StaleVeil : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StaleVeil)

public:
    StaleVeil(QWidget* over, const std::vector<Computation*>& computations)
        : QWidget(over), m_computations(computations) {
        setObjectName("stale_veil");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        over->installEventFilter(this);
        m_grace.setSingleShot(true);
        connect(&m_grace, &QTimer::timeout, this, [this] {
            setGeometry(parentWidget()->rect());
            raise();
            show();
        });
        for (const Computation* computation : computations) {
            connect(computation, &Computation::stateChanged, this, [this] { follow(); });
        }
    }

protected:
    bool eventFilter(QObject* /*over*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QColor mist = theme().card;
        mist.setAlphaF(0.72F);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mist);
        painter.drawRoundedRect(rect(), 8, 8);

        const QString text = tr("Out of date");
        const QRect tag =
            painter.boundingRect(rect(), Qt::AlignCenter, text).adjusted(-10, -4, 10, 4);
        painter.setPen(theme().line);
        painter.setBrush(theme().field);
        painter.drawRoundedRect(tag, 6, 6);
        painter.setPen(theme().text);
        painter.drawText(tag, Qt::AlignCenter, text);
    }

private:
    /// A figure that is only a blink late would flicker at each keystroke.
    static constexpr int graceMilliseconds = 120;

    void follow() {
        if (std::ranges::none_of(m_computations, &Computation::stale)) {
            m_grace.stop();
            hide();
        } else if (isHidden() && !m_grace.isActive()) {
            m_grace.start(graceMilliseconds);
        }
    }

    std::vector<Computation*> m_computations;
    QTimer m_grace;
};

} // namespace

void whileShown(QWidget* widget, std::function<void(bool)> tell) {
    new ShownWatch(widget, std::move(tell));
}

void needs(QWidget* widget, const std::vector<Computation*>& computations) {
    whileShown(widget, [computations](bool shown) {
        for (Computation* computation : computations) {
            computation->want(shown);
        }
    });
}

void shows(QWidget* widget, const std::vector<Computation*>& computations) {
    new StaleVeil(widget, computations);
    needs(widget, computations);
}

} // namespace yunque
