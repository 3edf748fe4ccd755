#include "app/widgets/advice/status_card.h"

#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace yunque {

StatusCard::StatusCard(const QString& name, Computation& work, const QList<QWidget*>& extras)
    : m_work(work), m_status(plainLabel()), m_detail(plainLabel({}, true)),
      m_progress(new QProgressBar), m_run(textButton(name + "_run", "close", {})) {
    m_status->setObjectName(name + "_status");
    m_status->setFont(scaled(font(), 1.3, true));
    m_status->setProperty("accent", true);
    m_status->setIndent(6);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setMinimumHeight(m_run->sizeHint().height() + 4);
    m_detail->setObjectName(name + "_detail");
    m_detail->setWordWrap(true);
    m_detail->setIndent(6);
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(ems(this, 8));
    connect(m_run, &QToolButton::clicked, this,
            [this] { m_work.busy() ? m_work.stop() : m_work.restart(); });

    QHBoxLayout* line = across(QList<QWidget*>{m_status, m_progress, m_run} + extras);
    line->setStretch(0, 1);
    setLayout(down({holding(line), m_detail}));
    layout()->setSpacing(2);
    layout()->setContentsMargins(8, 8, 8, 8);
    setProperty("card", true);
}

void StatusCard::setStatus(const QString& status, const QString& detail, bool finished) {
    const bool busy = m_work.busy();
    m_status->setText(status);
    m_detail->setText(detail);
    m_progress->setVisible(busy);
    m_progress->setValue(qRound(100 * m_work.progress()));
    m_run->setVisible(busy || !finished);
    m_run->setText(busy ? tr("Cancel") : tr("Search again"));
    m_run->setIcon(icon(busy ? "close" : "right"));
}

} // namespace yunque
