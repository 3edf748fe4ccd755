#include "app/widgets/build/notices.h"

#include "app/text/strings.h"
#include "app/widgets/look/theme.h"
#include "core/model/find.h"

namespace yunque {
namespace {

constexpr qsizetype mostRemarks = 4;

QString link(Side side, const QString& target, const QString& text) {
    return QString("<a href='%1/%2'>%3</a>")
        .arg(QString::number(static_cast<int>(side)), target, text.toHtmlEscaped());
}

} // namespace

Notices::Notices(const Selection& selection, const Results& results)
    : m_selection(selection), m_results(results) {
    setObjectName("notices");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(this, &QLabel::linkActivated, this, &Notices::follow);
    connect(&results.figures, &Computation::answered, this, &Notices::refresh);
    hide();
    QMetaObject::invokeMethod(this, &Notices::refresh, Qt::QueuedConnection);
}

void Notices::refresh() {
    const Glossary& words = m_selection.words();
    QStringList lines;

    if (const Problem* problem = m_results.figures.problem()) {
        lines << QString("<b style='color:%1'>%2</b>")
                     .arg(theme().bad.name(), words.text(*problem).toHtmlEscaped());
    }
    if (const Results::Figures* figures = m_results.figures.value()) {
        for (const Results::Blanks& blanks : figures->blanks) {
            lines << blanksLine(*figures, blanks);
        }

        // The flags on a total are shown with that total.
        QStringList remarks;
        for (const Flag& flag : figures->report.flags) {
            if (!m_selection.game().findStat(flag.stat) && !remarks.contains(words.text(flag))) {
                remarks << words.text(flag);
            }
        }
        setToolTip(remarks.size() > mostRemarks ? plainTip(remarks.join('\n')) : QString());
        if (remarks.size() > mostRemarks) {
            remarks = remarks.first(mostRemarks)
                      << tr("And %1 more.").arg(remarks.size() - mostRemarks);
        }
        if (!remarks.isEmpty()) {
            lines << remarks.join(' ').toHtmlEscaped();
        }
    }
    setText(lines.join("<br>"));
    setFocusPolicy(text().contains("<a ") ? Qt::TabFocus : Qt::NoFocus);
    setVisible(!lines.isEmpty());
}

QString Notices::blanksLine(const Results::Figures& figures, const Results::Blanks& blanks) const {
    QStringList links;
    for (const StatIndex stat : blanks.stats) {
        links << link(blanks.side, QString::number(stat),
                      m_selection.words().stat(m_selection.game().stats[stat].id));
    }
    const QString name = qs(figures.resolved.matchup.fighter(blanks.side).character().name);
    const QString line = tr("<b>Left blank on %1</b>, though they count: %2.")
                             .arg(name.toHtmlEscaped(), links.join(", "));

    const bool anyBonus = std::ranges::any_of(blanks.stats, [&](StatIndex stat) {
        return m_selection.game().stats[stat].role == StatRole::Bonus;
    });
    return anyBonus
               ? line + " <i>" + link(blanks.side, "zeros", tr("Set those bonuses to 0")) + "</i>"
               : line;
}

void Notices::follow(const QString& link) {
    const auto side = static_cast<Side>(link.section('/', 0, 0).toInt());
    const QString target = link.section('/', 1);
    if (target != "zeros") {
        Q_EMIT fillRequested(side, target.toUInt());
        return;
    }
    const Results::Figures* figures = m_results.figures.value();
    if (const Results::Blanks* blanks =
            figures == nullptr ? nullptr : findBy(figures->blanks, &Results::Blanks::side, side)) {
        Q_EMIT zerosRequested(side, blanks->stats);
    }
}

} // namespace yunque
