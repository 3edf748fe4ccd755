// The vocabulary and the names of a game's stock, indexed by their words.
#pragma once

#include "app/io/tooltip/tokens.h"
#include "app/text/vocabulary.h"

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
        Mark,              ///< stands beside a name: "Excellent"
        Lead,              ///< comes before a name: "selling"
        Passed,            ///< of no consequence
        PassedValue,       ///< likewise, with its number
        PassedLine,        ///< likewise, with what follows it
        UnmodelledLine,    ///< starts a line whose effect the planner lacks
        UnmodelledHeading, ///< likewise, for all the lines below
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

    const Vocabulary& vocabulary() const { return m_vocabulary; }

    /// Without filler words, and with each word as its root.
    std::vector<Token> tokens(const QString& line, qsizetype from = 0) const;

    /// Null if it is no phrase. The token at `value` stands for a phrase's "#".
    const Meanings* find(std::span<const Token> phrase, const Token* value = nullptr) const;
    const std::vector<StockName>* findStock(std::span<const Token> phrase) const;

    /// Whether a list of reading.json, such as "switches", has this id.
    bool lists(const char* list, const std::string& id) const;

private:
    void add(const QString& phrase, const Meaning& meaning);
    void addStock(const StockItem& stock);

    const Vocabulary& m_vocabulary;
    QHash<QString, Meanings> m_phrases;
    QHash<QString, std::vector<StockName>> m_stock;
};

} // namespace yunque::paste
