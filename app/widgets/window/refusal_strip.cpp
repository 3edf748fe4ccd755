#include "app/widgets/window/refusal_strip.h"

#include "app/widgets/look/parts.h"

#include <QAccessible>

namespace yunque {

RefusalStrip::RefusalStrip(const Document& document) {
    setObjectName("refusal");

    QLabel* text = plainLabel();
    text->setObjectName("refusal_text");
    text->setWordWrap(true);
    QToolButton* close = iconButton("close", tr("Close"));

    QHBoxLayout* layout = across({iconLabel("warning", Tone::Bad, 18), text, close});
    layout->setStretchFactor(text, 1);
    layout->setContentsMargins(12, 12, 6, 12);
    setLayout(layout);
    setFixedWidth(ems(this, 48));
    hide();

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&document, &Document::changed, this, &QWidget::hide);
    connect(&document, &Document::aboutToReset, this, &QWidget::hide);
    connect(&document, &Document::refused, this, [this, text](const QString& why) {
        text->setText(why);
        show();
        raise();
        QAccessibleEvent alert(text, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    });
}

} // namespace yunque
