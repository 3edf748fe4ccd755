#include "app/widgets/build/notices.h"

#include "app/text/strings.h"
#include "app/widgets/look/theme.h"

namespace yunque {

namespace {

constexpr qsizetype mostRemarks = 4;
constexpr std::size_t mostBlanksNamed = 4;

} // namespace

Notices::Notices(const Selection& selection, const Results& results)
    : m_selection(selection), m_results(results) {
    setObjectName("notices");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(this, &QLabel::linkActivated, this, [this](const QString& place) {
        if (m_results.remarks.fresh()) {
            const std::function<void()> follow = m_links.at(place.toUInt());
            follow();
        }
    });
    connect(&results.remarks, &Computation::answered, this, &Notices::refresh);
    hide();
    QMetaObject::invokeMethod(this, &Notices::refresh, Qt::QueuedConnection);
}

void Notices::refresh() {
    const Glossary& words = m_selection.words();
    m_links.clear();
    QStringList lines;

    if (const Problem* problem = m_results.remarks.problem()) {
        lines << QString("<b style='color:%1'>%2</b>")
                     .arg(theme().bad.name(), words.text(*problem).toHtmlEscaped());
    }
    const Results::Remarks* found = m_results.remarks.value();
    const Build* own = found == nullptr ? nullptr : found->matchup.attacker.build.get();
    if (own != nullptr && own->character.copying && own->worn.empty()) {
        lines << tr("%1 wears nothing yet, so these figures mean little. Follow the steps at the "
                    "bottom left.")
                     .arg(qs(own->character.name))
                     .toHtmlEscaped();
    } else if (found != nullptr) {
        for (const Results::Blanks& blanks : found->blanks) {
            lines << blanksLine(found->matchup, blanks);
        }

        if (const QString remarks = remarksLine(*found); !remarks.isEmpty()) {
            lines << remarks;
        }
    }
    setText(lines.join("<br>"));
    setFocusPolicy(m_links.empty() ? Qt::NoFocus : Qt::TabFocus);
    setVisible(!lines.isEmpty());
}

QString Notices::remarksLine(const Results::Remarks& found) {
    QStringList remarks;
    QStringList inFull;
    for (const Flag& flag : found.flags) {
        // The flags on a total are shown with that total.
        const QString text = m_selection.words().text(flag);
        if (m_selection.game().findStat(flag.stat) || inFull.contains(text)) {
            continue;
        }
        inFull << text;
        if (flag.topic == FlagTopic::AssumedFigures && flag.side) {
            remarks.prepend(tr("Some figures of %1 are assumed.")
                                .arg(qs(found.matchup.fighter(*flag.side).character().name)));
        } else {
            remarks << text;
        }
    }
    setToolTip(plainTip(inFull.join('\n')));
    if (remarks.size() > mostRemarks) {
        remarks = remarks.first(mostRemarks)
                  << tr("And %1 more.").arg(remarks.size() - mostRemarks);
    }
    return remarks.join(' ').toHtmlEscaped();
}

QString Notices::blanksLine(const Matchup& matchup, const Results::Blanks& blanks) {
    const GameInfo& game = m_selection.game();
    const Character& character = matchup.fighter(blanks.side).character();
    QStringList named;
    for (const StatIndex stat :
         std::span(blanks.stats).first(std::min(blanks.stats.size(), mostBlanksNamed))) {
        named << link(m_selection.words().stat(game.stats[stat].id),
                      [this, side = blanks.side, stat] { Q_EMIT fillRequested(side, stat); });
    }
    const auto unnamed = static_cast<int>(std::ssize(blanks.stats) - named.size());
    const QString line = (unnamed == 0 ? tr("<b>Blank on %1</b>, and counted as 0: %2.")
                                       : tr("<b>Blank on %1</b>, and counted as 0: %2 and %n more.",
                                            nullptr, unnamed))
                             .arg(qs(character.name).toHtmlEscaped(), named.join(", "));

    QStringList ways{
        "<b>" +
        link(tr("Assume typical figures"),
             [this, id = character.id] { m_selection.document().fillWithTypical({id}); }) +
        "</b>"};
    if (std::ranges::any_of(blanks.stats, [&](StatIndex stat) {
            return game.stats[stat].role == StatRole::Bonus;
        })) {
        ways << link(tr("They are 0"),
                     [this, id = character.id, stats = blanks.stats] { fillWithZeros(id, stats); });
    }
    return line + ' ' + ways.join(QStringLiteral(" · "));
}

QString Notices::link(const QString& text, std::function<void()> follow) {
    m_links.push_back(std::move(follow));
    return QString("<a href='%1'>%2</a>")
        .arg(QString::number(m_links.size() - 1), text.toHtmlEscaped());
}

void Notices::fillWithZeros(const CharacterId& id, const std::vector<StatIndex>& stats) const {
    m_selection.document().editCharacter(id, tr("fill blanks with 0"), [&](Character& edited) {
        for (const StatIndex index : stats) {
            // Nobody has 0 of what is not a bonus.
            if (const StatInfo& stat = m_selection.game().stats[index];
                stat.role == StatRole::Bonus) {
                edited.stats.try_emplace(stat.id, 0);
            }
        }
    });
}

} // namespace yunque
