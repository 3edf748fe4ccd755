// The vocabulary as a table needs it: a column's headings, and names that mean one thing in a cell.
#pragma once

#include "app/text/vocabulary.h"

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

    const Vocabulary& vocabulary() const { return *m_vocabulary; }

    /// A list of words in every language, or of ids.
    QStringList list(const QString& key) const;

    /// What reading.json gives for `id` under `key`; empty if nothing.
    QString value(const QString& key, const QString& id) const;

    /// A pattern such as "skill_level", in the user's language.
    QString local(const QString& key) const { return m_vocabulary->local(key.toStdString()); }

    /// The same for any order of the words, and whatever their plurals and synonyms.
    QString key(const QString& text) const { return m_vocabulary->key(text); }

    /// Its names and terms in every language, less a stat's terms that another one has too.
    QStringList names(const QString& kind, const std::string& id) const;

    /// In the user's language; empty if the column has no heading of its own.
    QString heading(const QString& columnId) const;

    /// In every language, then their synonyms, the likeliest first.
    QStringList headings(const QString& columnId) const;

    /// The column that a % in this one's heading or cell picks; often itself.
    QString withPercent(const QString& columnId) const;

    bool isOneOf(const QString& key, const QString& text) const;

private:
    const Vocabulary* m_vocabulary;
    NameIndex m_columnsByTerm;
};

} // namespace yunque
