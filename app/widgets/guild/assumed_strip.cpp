#include "app/widgets/guild/assumed_strip.h"

namespace yunque {

AssumedStrip::AssumedStrip(const Selection& selection, const Guild& guild)
    : m_document(selection.document()), m_guild(guild) {
    setObjectName("assumed_members");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    hide();
    connect(&guild.unfilled, &Computation::stateChanged, this, &AssumedStrip::follow);
    connect(this, &QLabel::linkActivated, this, [this] {
        if (const auto ids = m_guild.unfilled.shared()) {
            m_document.fillWithTypical(*ids);
        }
    });
}

void AssumedStrip::follow() {
    if (m_guild.unfilled.freshValue() == nullptr) {
        return;
    }
    const auto blank = static_cast<int>(m_guild.unfilled.value()->size());
    const auto assumed =
        static_cast<int>(std::ranges::count_if(m_document.characters(), [](const Character& one) {
            return one.assumed || !one.filledIn.empty();
        }));

    QStringList sentences;
    if (blank > 0) {
        sentences << tr("<b>%n member(s) with blanks</b>, which count as 0 and make them look "
                        "weaker than they are.",
                        nullptr, blank)
                  << "<a href='fill'><b>" + tr("Assume typical figures") + "</b></a>";
    }
    if (assumed > 0) {
        sentences << tr(
            "What is not known of %n member(s) is assumed from typical characters, and marked ≈.",
            nullptr, assumed);
    }
    setText(sentences.join(' '));
    setFocusPolicy(blank > 0 ? Qt::TabFocus : Qt::NoFocus);
    setHidden(sentences.isEmpty());
}

} // namespace yunque
