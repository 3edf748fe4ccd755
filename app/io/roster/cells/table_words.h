// All that a game's things and a table's columns are called, in every language. It reads the
// game's words and headings.json, over resources/games/headings.json.
#pragma once

#include "core/games/game_info.h"

#include <QHash>
#include <QJsonObject>
#include <QStringList>

namespace yunque {

/// Letters and digits alone, without case or accents, and a final % if there is one anywhere.
QString tightKey(const QString& text);

/// Ids by what they are called. Of two that share a name, the one of the lower rank has it.
class NameIndex {
public:
    void add(const QString& key, const QString& id, int rank);
    QStringList find(const QString& key) const { return m_entries.value(key).ids; }

private:
    struct Entry {
        int rank = 0;
        QStringList ids;
    };

    QHash<QString, Entry> m_entries;
};

class TableWords {
public:
    /// Without a folder it knows only what is the same in every game.
    explicit TableWords(const std::string& folder = {});

    QJsonValue operator[](const QString& key) const { return m_data[key]; }
    QStringList list(const QString& key) const;

    /// In every language, with the synonyms under "values".
    QStringList names(const QString& kind, const std::string& id) const;

    /// In the user's language; empty if the column has no heading of its own.
    QString heading(const QString& columnId) const;

    /// In every language, then their synonyms, the likeliest first.
    QStringList headings(const QString& columnId) const;

    /// The column that a % in this one's heading or cell picks; often itself.
    QString withPercent(const QString& columnId) const;

    bool isOneOf(const QString& key, const QString& text) const;

private:
    QJsonObject m_data;
    QList<QJsonObject> m_words;
};

} // namespace yunque
