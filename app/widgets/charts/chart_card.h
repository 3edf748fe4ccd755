// A chart under a heading, with a menu to enlarge, copy and save it.
#pragma once

#include "app/models/results/plot.h"

#include <QFrame>
#include <QPointer>

class QLabel;

namespace yunque {

class PlotView;

class ChartCard : public QFrame {
    Q_OBJECT

public:
    explicit ChartCard(QWidget* heading);

    const Plot& plot() const { return m_plot; }

    /// While the card is hidden, the drawing waits. `subtitle` says what it is of, in a picture.
    void setPlot(Plot plot, const QString& subtitle = {});

    /// `remark` follows the caption in the featured chart, which has room for it.
    void setCaption(const QString& caption, const QString& tip = {}, const QString& remark = {});

    /// As PNG, SVG or CSV, by the name's ending. A failure is a sentence.
    tl::expected<void, QString> save(const QString& path) const;

    /// The one large chart has its axes named. The small ones beside it have no menu.
    void setFeatured(bool featured);

Q_SIGNALS:
    void clicked();
    void dragged(qsizetype point);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showCaption();
    void enlarge();
    void askToSave(const QString& suffix, const QString& filter);
    void paintAlone(QPaintDevice* device) const;
    QImage picture() const;

    Plot m_plot;
    bool m_drawn = true;
    bool m_roomy = false;
    PlotView* m_view = nullptr;
    QPointer<PlotView> m_enlarged;
    QLabel* m_caption;
    QString m_captionText;
    QString m_remark;
    QWidget* m_more = nullptr;
};

} // namespace yunque
