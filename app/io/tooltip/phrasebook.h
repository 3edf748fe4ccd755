// All that a game's things are called, in every language: its words files, its phrases.json and the
// names of its stock. docs/paste.md describes the file.
#pragma once

#include "app/io/tooltip/tokens.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

#include <span>

namespace yunque::paste {

struct Meaning {
    enum class Is {
        Stat,
        Figure,
        Option,
        Kind,
        Slot,
        Type,
        Lead,        ///< comes before a name: "selling"
        Passed,      ///< of no consequence
        PassedValue, ///< likewise, with its number
        PassedLine,  ///< likewise, with the rest of its line
    };

    Is is = Is::Stat;
    std::string id;

    bool operator==(const Meaning&) const = default;
};

using Meanings = std::vector<Meaning>;

struct StockName {
    const StockItem* stock = nullptr;
    QString name;
};

/// A phrase matches in any order of its words, and whatever their case, accents and plurals.
class Phrasebook {
public:
    /// Of two items with one name, that of `stock` is found before the game's.
    Phrasebook(const GameInfo& game, std::span<const StockItem> stock);

    /// Without filler words, and with each word in the form that its synonyms share.
    std::vector<Token> tokens(const QString& line) const;

    /// Null if it is no phrase. The token at `value` stands for a phrase's "#".
    const Meanings* find(std::span<const Token> phrase, const Token* value = nullptr) const;
    const std::vector<StockName>* findStock(std::span<const Token> phrase) const;

    /// The id of what has exactly this name in some language.
    std::optional<std::string> idOf(const QString& kind, const QString& name) const;

    /// Whether some stat's phrase has this word.
    bool qualifies(const QString& word) const { return m_statWords.contains(word); }

    /// Whether one of the file's lists of ids, such as "switches", has this one.
    bool lists(const char* list, const std::string& id) const;

private:
    void add(const QString& phrase, const Meaning& meaning);
    void addPhrases();
    void addNames(const QJsonObject& words);
    void addSearchWords(const std::vector<QJsonObject>& languages);
    void addStock(const StockItem& stock, const std::vector<QJsonObject>& languages);

    QJsonObject m_file;
    QSet<QString> m_fillers;
    QHash<QString, QString> m_synonyms;
    QSet<QString> m_statWords;
    QHash<QString, Meanings> m_phrases;
    QHash<QString, std::vector<StockName>> m_stock;
    QHash<QString, std::string> m_ids;
};

} // namespace yunque::paste
