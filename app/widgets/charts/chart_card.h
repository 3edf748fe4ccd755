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
    void setCaption(const QString& caption, const QString& tip = {});

    /// As PNG, SVG or CSV, by the name's ending. A failure is a sentence.
    tl::expected<void, QString> save(const QString& path) const;

    /// See PlotView::setRoomy.
    void setRoomy(bool roomy);

Q_SIGNALS:
    void clicked();

protected:
    void showEvent(QShowEvent* event) override;

private:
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
};

} // namespace yunque
