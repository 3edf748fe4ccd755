// The guild's tabs that are a list under a few boxes.
#pragma once

#include "app/models/guild/war_models.h"
#include "app/widgets/guild/guild_boxes.h"

namespace yunque {

class GuildTabs {
    Q_DECLARE_TR_FUNCTIONS(GuildTabs)

public:
    GuildTabs(Selection& selection, Guild& guild)
        : m_selection(selection), m_guild(guild), m_boxes(selection, guild) {}

    QWidget* ranking() const;
    QWidget* fixes() const;
    QWidget* requirements() const;
    QWidget* progress() const;
    QWidget* pairs(const PairEditors::Open& open) const;
    QWidget* why() const;

private:
    /// Who is ranked, and against whom.
    QList<QWidget*> rankingTools(const QString& name) const;

    Selection& m_selection;
    Guild& m_guild;
    GuildBoxes m_boxes;
};

} // namespace yunque
