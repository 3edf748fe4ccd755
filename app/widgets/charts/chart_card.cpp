#include "app/widgets/charts/chart_card.h"

#include "app/io/files.h"

#include "app/text/strings.h"
#include "app/widgets/charts/plot_view.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/file_dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QSvgGenerator>

namespace yunque {
namespace {

constexpr QSize sizeAlone(900, 540);

} // namespace

ChartCard::ChartCard(QWidget* heading) : m_caption(plainLabel({}, true)) {
    setProperty("card", true);
    m_caption->setFont(scaled(font(), 0.9));
    m_caption->setIndent(3);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setWordWrap(true);

    QToolButton* more = menuButton("more", tr("Enlarge, copy or save this chart"));
    m_more = more;
    QMenu* menu = more->menu();
    menu->addAction(tr("&Enlarge"), this, &ChartCard::enlarge)->setObjectName("enlarge");
    menu->addAction(tr("&Copy as a picture"), this,
                    [this] { QApplication::clipboard()->setImage(picture()); })
        ->setObjectName("copy_chart");
    menu->addSeparator();
    for (const QString format : {"PNG", "SVG", "CSV"}) {
        menu->addAction(tr("Save as %1…").arg(format), this, [this, format] {
            askToSave(format.toLower(), format + " (*." + format.toLower() + ')');
        });
    }

    QHBoxLayout* top = across({heading, more});
    top->setStretch(0, 1);
    top->setSpacing(0);
    QVBoxLayout* layout = down({holding(top), m_caption});
    layout->setContentsMargins(6, 5, 4, 4);
    layout->setSpacing(0);
    setLayout(layout);
}

void ChartCard::setPlot(Plot plot, const QString& subtitle) {
    m_plot = std::move(plot);
    m_plot.subtitle = subtitle;
    m_drawn = isVisible();
    if (m_drawn) {
        m_view->setPlot(m_plot);
    }
    if (m_enlarged) {
        m_enlarged->setPlot(m_plot);
    }
}

void ChartCard::setFeatured(bool featured) {
    m_roomy = featured;
    m_more->setVisible(featured);
    showCaption();
    if (m_view != nullptr) {
        m_view->setRoomy(featured);
    }
}

void ChartCard::setCaption(const QString& caption, const QString& tip, const QString& remark) {
    m_captionText = caption;
    m_remark = remark;
    m_caption->setToolTip(plainTip((remark + '\n' + tip).trimmed()));
    showCaption();
}

void ChartCard::showCaption() {
    m_caption->setText(m_roomy && !m_remark.isEmpty() ? m_captionText + ". " + m_remark
                                                      : m_captionText);
}

tl::expected<void, QString> ChartCard::save(const QString& path) const {
    QBuffer bytes;
    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        bytes.setData(m_plot.csv());
    } else if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(logicalDpiX());
        drawing.setSize(sizeAlone);
        drawing.setViewBox(QRect({}, sizeAlone));
        drawing.setTitle(m_plot.title);
        paintAlone(&drawing);
    } else {
        picture().save(&bytes, "PNG");
    }
    return Files::exportTo(bytes.data(), path);
}

void ChartCard::showEvent(QShowEvent* /*event*/) {
    if (m_view == nullptr) {
        m_view = new PlotView(false);
        m_view->setRoomy(m_roomy);
        connect(m_view, &PlotView::clicked, this, &ChartCard::clicked);
        connect(m_view, &PlotView::dragged, this, &ChartCard::dragged);
        static_cast<QBoxLayout*>(layout())->addWidget(m_view, 1);
        m_view->show();
    }
    if (!std::exchange(m_drawn, true)) {
        m_view->setPlot(m_plot);
    }
}

void ChartCard::enlarge() {
    if (!m_enlarged) {
        m_enlarged = new PlotView(true);
        m_enlarged->setPlot(m_plot);

        auto* dialog = new QDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Chart"));
        dialog->setLayout(down({m_enlarged}));
        dialog->resize(sizeAlone);
    }
    m_enlarged->window()->show();
    m_enlarged->window()->raise();
}

void ChartCard::askToSave(const QString& suffix, const QString& filter) {
    const QString path = FileDialogs::save(this, tr("Save the chart"), tr("chart"), suffix, filter);
    if (path.isEmpty()) {
        return;
    }
    if (const auto saved = save(path); !saved) {
        showError(this, saved.error());
    }
}

void ChartCard::paintAlone(QPaintDevice* device) const {
    PlotView view(true);
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.resize(sizeAlone);
    view.setPlot(m_plot);
    view.show();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    QPainter painter(device);
    painter.setRenderHint(QPainter::Antialiasing);
    view.render(&painter, QRectF({}, sizeAlone));
}

QImage ChartCard::picture() const {
    QImage image(sizeAlone * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(theme().card);
    paintAlone(&image);
    return image;
}

} // namespace yunque
