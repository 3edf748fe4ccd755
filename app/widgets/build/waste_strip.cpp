#include "app/widgets/build/waste_strip.h"

#include "app/text/strings.h"
#include "app/widgets/look/parts.h"

namespace yunque {

WasteStrip::WasteStrip(const Selection& selection) : m_selection(selection), m_text(plainLabel()) {
    m_text->setObjectName("waste");
    m_text->setWordWrap(true);
    QHBoxLayout* line = across({iconLabel("cap", Tone::Warning, 16), m_text});
    line->setStretch(1, 1);
    line->setContentsMargins(8, 4, 8, 4);
    setLayout(line);
    setProperty("card", true);
    hide();
    connect(&selection, &Selection::changed, this, &WasteStrip::follow);
    QMetaObject::invokeMethod(this, &WasteStrip::follow, Qt::QueuedConnection);
}

void WasteStrip::follow() {
    const Glossary& words = m_selection.words();
    QStringList briefs;
    QStringList sentences;
    for (const Flag& flag : m_selection.flags()) {
        if (flag.side == m_selection.editedSide() &&
            (flag.kind == FlagKind::Capped || flag.kind == FlagKind::Saturated)) {
            briefs << words.stat(flag.stat) + ": " + words.brief(flag);
            sentences << words.text(flag);
        }
    }
    m_text->setText(briefs.size() == 1 ? sentences.front() : briefs.join(QStringLiteral("  ·  ")));
    setToolTip(plainTip(sentences.join('\n')));
    setHidden(briefs.isEmpty());
}

} // namespace yunque
