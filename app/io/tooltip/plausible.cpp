#include "app/io/tooltip/plausible.h"

#include "core/model/find.h"

#include <cmath>

namespace yunque::paste {

Plausible::Plausible(const GameInfo& game, std::span<const StockItem> stock) {
    const auto see = [&](const std::string& stat, double value) {
        m_largest[stat] = std::max(m_largest[stat], std::abs(value));
        m_lowest[stat] = std::min(m_lowest[stat], value);
    };
    for (const LineKind& kind : game.lineKinds) {
        for (const LineOption& option : kind.options) {
            for (const OptionPart& part : option.parts) {
                see(part.stat, part.values.front());
                see(part.stat, part.values.back());
            }
        }
    }
    for (const std::span<const StockItem> items : {stock, std::span(game.stock)}) {
        for (const StockItem& item : items) {
            for (const auto& [stat, value] : item.levels.back().stats) {
                see(stat, value);
            }
        }
    }
}

double Plausible::largest(const StatInfo& stat) const {
    const double known = valueOr(m_largest, stat.id);
    switch (stat.unit) {
    case Unit::Percent:
        return std::max(100.0, stat.cap ? known : 3 * known);
    case Unit::HundredthsOfPercent:
        return 100 * 100;
    case Unit::Multiplier:
        return 10 * stat.neutral();
    default:
        return known > 0 && stat.role != StatRole::Figure ? 20 * known : stat.chartTo * 20;
    }
}

bool Plausible::canBeNegative(const std::string& stat) const {
    return valueOr(m_lowest, stat) < 0;
}

} // namespace yunque::paste
