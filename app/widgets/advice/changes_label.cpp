#include "app/widgets/advice/changes_label.h"

#include "app/models/cells.h"
#include "app/text/goal_text.h"
#include "app/widgets/look/theme.h"

namespace yunque {

ChangesLabel::ChangesLabel(const Document& document, const Advisor::Changes& changes,
                           const QString& objectName)
    : m_document(document), m_changes(changes) {
    setObjectName(objectName);
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&changes, &Computation::stateChanged, this, &ChangesLabel::follow);
}

void ChangesLabel::follow() {
    // While the next one is computed the last stays up, greyed and under its own title.
    setVisible(m_changes.isAsked() && (m_changes.fresh() || isVisible()));
    if (m_changes.input() == nullptr) {
        return;
    }
    QStringList parts;
    if (const Problem* problem = m_changes.problem()) {
        parts << m_document.words().text(*problem).toHtmlEscaped();
    } else {
        for (const Advisor::Change& change : *m_changes.value()) {
            parts << textOf(change, m_changes.stale());
        }
    }
    setText("<b>" + m_changes.input()->title.toHtmlEscaped() + "</b><br>" + parts.join(" &nbsp; "));
    raise();
}

QString ChangesLabel::textOf(const Advisor::Change& change, bool stale) {
    using Of = Advisor::Change::Of;
    const double gain = change.after - change.before;
    const QString name = change.of == Of::Dealt   ? tr("Dealt")
                         : change.of == Of::Taken ? tr("Taken")
                                                  : tr("Edge");
    const Tone tone = stale ? Tone::Muted : toneOfGain(change.of == Of::Taken ? -gain : gain);
    return QString("<nobr>%1 <big><b style='color:%2'>%3</b></big></nobr>")
        .arg(name, theme().of(tone).name(),
             GoalText::share(change.of == Of::Edge ? Goal::Edge : Goal::Damage, gain, change.before)
                 .toHtmlEscaped());
}

} // namespace yunque
