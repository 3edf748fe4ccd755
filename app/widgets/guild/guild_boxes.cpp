#include "app/widgets/guild/guild_boxes.h"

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

Choice GuildBoxes::choice(const QString& text, Key key, const std::string& value,
                          bool current) const {
    const auto pick = [&selection = m_selection, key, value] {
        return selection.changeView([&](View& view) { view.guild.*key = value; });
    };
    return {.text = text, .pick = pick, .current = current};
}

} // namespace yunque
