#include "app/widgets/look/icons.h"

#include "app/widgets/look/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace yunque {
namespace {

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedSvg(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = mode == QIcon::Disabled ? theme().line : m_color;
        const QString key = m_name + color.name() + QString::number(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture)) {
            return picture;
        }

        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1()))
                .render(&painter);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    QColor m_color;
};

} // namespace

QIcon icon(const QString& name, const QColor& color) {
    return QIcon(new TintedSvg(name, color));
}

QIcon icon(const QString& name, Tone tone) {
    return icon(name, theme().of(tone));
}

} // namespace yunque
