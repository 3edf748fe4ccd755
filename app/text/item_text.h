// Items and their options in words.
#pragma once

#include "app/text/glossary.h"
#include "core/sheets/item_options.h"

namespace yunque {

class ItemText {
public:
    /// Both must outlive it.
    ItemText(const GameInfo& game, const Glossary& words) : m_game(game), m_words(words) {}

    /// "Titan Helm", or with an upgrade "Titan Helm +13".
    QString name(const StockItem& stock, std::optional<int> upgrade = {}) const;

    /// Its names in every language, folded for searching.
    QString keywords(const StockItem& stock) const;

    /// "III" or "+4".
    static QString grade(const LineKind& kind, int grade);

    /// "Power III", "Luck".
    QString name(const LineKind& kind, const LineOption& option, std::optional<int> grade) const;

    /// "S-ATK +30, HP +20".
    QString effect(const std::vector<Line>& lines) const;

    /// "Critical 10 %, Strength 12", or "Vol Soul, Power III".
    QString summary(const Item& item) const;

private:
    const GameInfo& m_game;
    const Glossary& m_words;
};

} // namespace yunque
