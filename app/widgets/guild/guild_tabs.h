// The guild's two tabs that are a list under a few boxes.
#pragma once

#include "app/document/guild.h"

class QWidget;

namespace yunque {

class PairingModel;

class GuildTabs {
    Q_DECLARE_TR_FUNCTIONS(GuildTabs)

public:
    static QWidget* why(Selection& selection, Guild& guild);

    /// Takes the model as its own.
    static QWidget* pairs(Selection& selection, Guild& guild, PairingModel* model);
};

} // namespace yunque
