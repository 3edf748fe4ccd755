// All that players call a game's things, in every language at once. Paste, a table's headings and
// cells, and the search boxes all read it. docs/vocabulary.md describes its files.
#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

#include <map>
#include <string>
#include <vector>

namespace yunque {

class Vocabulary {
public:
    /// Read on first use, and kept. Without a folder it has only what every game shares.
    static const Vocabulary& of(const std::string& folder);

    /// What the window calls it in each language.
    QStringList names(const std::string& kind, const std::string& id) const;

    /// What else it is called. Without an id, a list such as "yes".
    QStringList terms(const std::string& kind, const std::string& id = {}) const;

    /// Its first term in the current language; empty if it has none.
    QString local(const std::string& kind, const std::string& id = {}) const;

    /// An entry of reading.json, which holds ids and is the same in every language.
    QStringList facts(const std::string& key, const std::string& id = {}) const;

    /// Of all things of that kind that have a name or a term.
    std::vector<std::string> ids(const std::string& kind) const;

    /// Whether a folded word is one of the likes of "of".
    bool isFiller(const QString& word) const { return m_fillers.contains(word); }

    /// The form that a folded word shares with its plural and its synonyms.
    QString root(const QString& word) const;

    /// The same for two texts that differ in case, accents, punctuation, fillers, plurals, synonyms
    /// and the order of their words.
    QString key(const QString& text) const;

    /// Each word that may be typed in search of it, folded, between spaces.
    QString keywords(const std::string& kind, const std::string& id) const;

    /// The same for any text, such as an imported item's name: "Lagr." gives "lagrima" too.
    QString keywords(const QString& text) const;

private:
    using Entries = std::map<std::string, std::map<std::string, QStringList>>;

    explicit Vocabulary(const std::string& folder);

    QString stem(QString word) const;

    Entries m_names;
    Entries m_terms;
    Entries m_facts;
    std::map<QString, Entries> m_termsByLanguage;
    QStringList m_endings;
    QSet<QString> m_fillers;
    QHash<QString, QString> m_roots;        ///< by stem
    QHash<QString, QStringList> m_synonyms; ///< by root
};

/// Its runs of letters and digits, folded.
QStringList wordsIn(const QString& text);

} // namespace yunque
