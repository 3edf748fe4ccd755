#include "app/text/item_text.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/text/vocabulary.h"
#include "core/model/find.h"

namespace yunque {

QString ItemText::name(const StockItem& stock, std::optional<int> upgrade) const {
    const QString plain =
        !stock.name.empty() ? qs(stock.name)
        : stock.outfit.empty()
            ? m_words.name("item", stock.id())
            : m_words.name("piece", stock.slot).arg(m_words.name("set", stock.outfit));
    return upgrade ? plain + " +" + QString::number(*upgrade) : plain;
}

QString ItemText::keywords(const StockItem& stock) const {
    // Another server's item may have the number of one of the game's, but not its name.
    const Vocabulary& vocabulary = Vocabulary::of(m_game.folder);
    if (!stock.name.empty() && !vocabulary.names("item", stock.id()).contains(qs(stock.name))) {
        return vocabulary.keywords(qs(stock.name)) + qs(stock.id());
    }
    return stock.outfit.empty()
               ? m_words.keywords("item", stock.id())
               : m_words.keywords("slot", stock.slot) + m_words.keywords("set", stock.outfit);
}

QString ItemText::grade(const LineKind& kind, int grade) {
    const QStringList tiers{"I", "II", "III", "IV", "V", "VI", "VII", "VIII"};
    return kind.style == LineKind::Style::Tiers ? tiers.value(grade - 1, QString::number(grade))
                                                : '+' + QString::number(grade);
}

QString ItemText::name(const LineKind& kind, const LineOption& option,
                       std::optional<int> grade) const {
    const QString plain = m_words.name("source", option.source);
    return grade ? plain + ' ' + ItemText::grade(kind, *grade) : plain;
}

QString ItemText::effect(const std::vector<Line>& lines) const {
    // Stats that gain the same are named together: "S-ATK, R-ATK, T-ATK +20".
    QStringList parts;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const StatInfo stat = m_game.statOrPlain(line->stat);
        const auto next = line + 1;
        const bool shared = next != lines.end() && next->value == line->value &&
                            m_game.statOrPlain(next->stat).unit == stat.unit;
        parts << m_words.stat(stat.id) + (shared || stat.unit == Unit::Switch
                                              ? QString()
                                              : ' ' + formatPart(stat, line->value));
    }
    return parts.join(", ");
}

QString ItemText::summary(const Item& item) const {
    QStringList parts;
    for (const Line& line : item.bonuses) {
        const LineKind* kind = findBy(m_game.lineKinds, &LineKind::id, line.kind);
        const LineOption* option = optionFor(m_game, line);
        if (option == nullptr || kind->style == LineKind::Style::Stats) {
            parts << m_words.stat(line.stat) + ' ' +
                         formatStat(m_game.statOrPlain(line.stat), line.value);
        } else if (line.stat == option->stat()) {
            parts << name(*kind, *option, line.grade);
        }
    }
    return parts.join(", ");
}

} // namespace yunque
