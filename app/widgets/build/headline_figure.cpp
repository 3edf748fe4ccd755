#include "app/widgets/build/headline_figure.h"

#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <algorithm>

namespace yunque {

HeadlineFigure::HeadlineFigure(const QString& name, const QString& title, double size)
    : m_title(plainLabel(title, true)), m_value(plainLabel()), m_detail(plainLabel({}, true)) {
    m_value->setObjectName(name);
    m_value->setFont(scaled(font(), size, true));
    m_detail->setObjectName(name + "_detail");
    m_detail->setFont(scaled(font(), 0.9));

    // With a set size, a new figure is repainted without laying the window out again.
    for (QLabel* label : {m_value, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(label->fontMetrics().height());
    }
    setLayout(down({m_title, m_value, m_detail}));
    layout()->setSpacing(0);
}

void HeadlineFigure::setTitle(const QString& title) {
    m_title->setText(title);
}

void HeadlineFigure::setAccented() {
    m_value->setProperty("accent", true);
}

void HeadlineFigure::setFigure(const QString& value, const QString& detail, const QString& tip) {
    m_value->setText(value);
    m_detail->setText(detail);
    setMinimumWidth(std::max({ems(this, 6.2), m_title->sizeHint().width(),
                              m_value->sizeHint().width(), m_detail->sizeHint().width()}));
    setToolTip(plainTip(tip));
}

} // namespace yunque
