#include "app/io/roster/answers/guild_words.h"

#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include <QDate>

namespace yunque {

QString GuildWords::who(const Character& member) const {
    QString text = glossary.name("class", member.classId);
    if (!member.branch.empty() && !member.filledIn.traits.contains("branch")) {
        text += ' ' + glossary.name("branch", member.branch).toLower();
    } else if (!member.subclass.empty() && !member.filledIn.traits.contains("subclass")) {
        text += '/' + glossary.name("class", member.subclass);
    }
    return text + ' ' + QString::number(member.level);
}

QString GuildWords::introduce(const Character& member) const {
    return QString("%1 (%2)").arg(qs(member.name), who(member));
}

Post::Entry GuildWords::entry(const Character& member, std::vector<Post::Cell> cells,
                              const QString& says) const {
    cells.insert(cells.begin(),
                 {Post::Cell{qs(member.name)}, Post::Cell{who(member), Post::Mood::Quiet}});
    return {member.id, member.classId, std::move(cells), introduce(member) + ": " + says};
}

std::vector<Post::Column> GuildWords::columns(const std::vector<Post::Column>& others) {
    std::vector<Post::Column> all{{tr("Member"), 12}, {tr("Class"), 14}};
    append(all, others);
    return all;
}

QString GuildWords::title(const QString& question, const std::string& team) {
    return team.empty() ? question : question + " · " + qs(team);
}

QString GuildWords::scoreName() const {
    return GoalText::name(game.playersFight ? Goal::Edge : Goal::Damage);
}

QString GuildWords::score(double value) const {
    return formatFixed(value, !game.playersFight ? 0 : value < 0.1 ? 3 : 2);
}

QString GuildWords::method(const Yardstick& yardstick, const std::string& team) const {
    const QString level = QString::number(yardstick.typicalLevel.value_or(0));
    if (!game.playersFight) {
        return tr("The mean damage of each one's usual attack on a typical enemy of level %1.")
            .arg(level);
    }
    return (yardstick.typicalLevel
                ? tr("Estimated against a typical rival of each kind, at level %1.").arg(level)
                : tr("Estimated against each member of %1.").arg(qs(team))) +
           ' ' + tr("With an edge above 1, the member kills sooner than the rival does.");
}

QString GuildWords::figureName(const std::string& stat) const {
    if (stat == levelRequirement) {
        return m_table.heading("level");
    }
    const QString shown = m_table.heading("shown/" + qs(stat));
    return shown.isEmpty() ? glossary.stat(stat) : shown;
}

QString GuildWords::figure(const std::string& stat, double value) const {
    return formatStat(game.statOrPlain(stat), value);
}

QString GuildWords::day(const std::string& date) {
    const QDate parsed = QDate::fromString(qs(date), Qt::ISODate);
    return parsed.isValid() ? QLocale().toString(parsed, tr("d MMM yyyy")) : qs(date);
}

} // namespace yunque
