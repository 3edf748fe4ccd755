#include "app/widgets/guild/guild_boxes.h"

#include "app/io/roster/cells/member_columns.h"
#include "app/models/plan_choices.h"
#include "app/text/strings.h"

namespace yunque {

ChoiceBox* GuildBoxes::rival(const QString& objectName) const {
    return member(objectName, tr("The rival that members are measured against"),
                  &View::Guild::rival, &Guild::rival);
}

ChoiceBox* GuildBoxes::member(const QString& objectName, const QString& name, Key key,
                              const Character& (Guild::*shown)() const) const {
    const auto choose = [&selection = m_selection, key](const CharacterId& id) {
        return selection.changeView([&](View& view) { view.guild.*key = id; });
    };
    return new ChoiceBox(objectName, name, m_selection, [*this, shown, choose] {
        return characterChoices(m_selection.document(), (m_guild.*shown)().id, choose);
    });
}

ChoiceBox* GuildBoxes::team(const QString& objectName, Guild::Team key, const QString& none) const {
    return new ChoiceBox(objectName, tr("Team"), m_selection, [*this, key, none] {
        std::vector<std::string> teams = m_guild.teams();
        teams.insert(teams.begin(), std::string());
        const std::string current = m_guild.team(key);
        std::vector<Choice> choices;
        for (const std::string& name : teams) {
            const auto pick = [&selection = m_selection, key, name] {
                return selection.changeView([&](View& view) { view.guild.*key = name; });
            };
            choices.push_back(
                {.text = name.empty() ? none : qs(name), .pick = pick, .current = name == current});
        }
        return choices;
    });
}

ChoiceBox* GuildBoxes::rankedAgainst(const QString& objectName) const {
    return new ChoiceBox(
        objectName, tr("The rivals that members are ranked against"), m_selection, [*this] {
            const GuildScope scope = m_guild.answers.scope();
            const std::string current = scope.rankedAgainst();
            const bool fights = scope.game().playersFight;
            std::vector choices{choice(fights ? tr("the typical rivals") : tr("a typical enemy"),
                                       &View::Guild::rankedAgainst, {}, current.empty())};
            for (const std::string& team : fights ? scope.teams() : std::vector<std::string>()) {
                choices.push_back(
                    choice(qs(team), &View::Guild::rankedAgainst, team, team == current));
            }
            return choices;
        });
}

ChoiceBox* GuildBoxes::since() const {
    return new ChoiceBox(
        "progress_since", tr("The import that progress is measured from"), m_selection, [*this] {
            const GuildScope scope = m_guild.answers.scope();
            const std::optional<std::size_t> current = scope.since();
            std::vector<Choice> choices;
            for (const std::size_t place : scope.snapshots()) {
                const Snapshot& snapshot = scope.plan().guild.history[place];
                const auto pick = [&selection = m_selection, place] {
                    return selection.changeView(
                        [&](View& view) { view.guild.since = static_cast<int>(place); });
                };
                choices.insert(choices.begin(),
                               {.text = tr("%1 (%n member(s))", nullptr,
                                           static_cast<int>(snapshot.members.size()))
                                            .arg(GuildWords::day(snapshot.date)),
                                .pick = pick,
                                .tip = qs(snapshot.source),
                                .current = place == current});
            }
            return choices.empty() ? std::vector<Choice>{{tr("no import yet")}} : choices;
        });
}

ChoiceBox* GuildBoxes::followed() const {
    return new ChoiceBox(
        "progress_member", tr("The member whose progress is drawn"), m_selection, [*this] {
            const GuildScope scope = m_guild.answers.scope();
            std::vector choices{choice(tr("who rose most"), &View::Guild::followed, {}, false)};
            for (const Character* member : scope.membersOf(scope.ours())) {
                choices.push_back(choice(qs(member->name), &View::Guild::followed, member->id,
                                         member->id == m_selection.view().guild.followed));
            }
            return choices;
        });
}

ChoiceBox* GuildBoxes::comingColumn() const {
    return new ChoiceBox(
        "coming_column", tr("The column that says who is coming"), m_selection, [*this] {
            const QString current = m_guild.answers.scope().comingColumn();
            std::vector<Choice> choices;
            for (const QString& heading :
                 QStringList{QString()} + ownHeadingsIn(m_selection.document().characters())) {
                const auto pick = [&selection = m_selection, heading] {
                    return selection.changeView([&](View& view) {
                        view.guild.comingColumn = heading.toStdString();
                        view.guild.coming.clear();
                    });
                };
                choices.push_back({.text = heading.isEmpty() ? tr("everyone") : heading,
                                   .pick = pick,
                                   .current = heading == current});
            }
            return choices;
        });
}

Choice GuildBoxes::choice(const QString& text, Key key, const std::string& value,
                          bool current) const {
    const auto pick = [&selection = m_selection, key, value] {
        return selection.changeView([&](View& view) { view.guild.*key = value; });
    };
    return {.text = text, .pick = pick, .current = current};
}

} // namespace yunque
