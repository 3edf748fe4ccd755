// Says how much of the guild's figures rests on blanks or on typical characters.
#pragma once

#include "app/document/guild.h"

#include <QLabel>

namespace yunque {

class AssumedStrip : public QLabel {
    Q_OBJECT

public:
    AssumedStrip(const Selection& selection, const Guild& guild);

private:
    void follow();

    Document& m_document;
    const Guild& m_guild;
};

} // namespace yunque
