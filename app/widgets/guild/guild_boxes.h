// The combo boxes that several of the guild's tabs have. Each shows and sets a part of the view.
#pragma once

#include "app/document/guild.h"
#include "app/widgets/look/choice_box.h"

namespace yunque {

class GuildBoxes {
    Q_DECLARE_TR_FUNCTIONS(GuildBoxes)

public:
    GuildBoxes(Selection& selection, const Guild& guild) : m_selection(selection), m_guild(guild) {}

    using Key = std::string View::Guild::*;

    ChoiceBox* rival(const QString& objectName) const;
    ChoiceBox* member(const QString& objectName, const QString& name, Key key,
                      const Character& (Guild::*shown)() const) const;

    /// `none` is what the empty choice is called.
    ChoiceBox* team(const QString& objectName, Guild::Team key, const QString& none) const;

    ChoiceBox* rankedAgainst(const QString& objectName) const;
    ChoiceBox* since() const;
    ChoiceBox* followed() const;
    ChoiceBox* comingColumn() const;

    Choice choice(const QString& text, Key key, const std::string& value, bool current) const;

private:
    Selection& m_selection;
    const Guild& m_guild;
};

} // namespace yunque
