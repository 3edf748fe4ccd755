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

bool Plausible::allows(const StatInfo& stat, double value) const {
    const double known = valueOr(m_largest, stat.id);
    const double size = std::abs(value);
    switch (stat.unit) {
    case Unit::Percent:
        return size <= std::max(100.0, stat.cap ? known : 3 * known);
    case Unit::HundredthsOfPercent:
        return size <= 100 * 100;
    case Unit::Multiplier:
        return value >= stat.neutral() / 2 && value <= 10 * stat.neutral();
    default:
        return size <= 20 * (known > 0 && stat.role != StatRole::Figure ? known : stat.chartTo);
    }
}

bool Plausible::canBeNegative(const std::string& stat) const {
    return valueOr(m_lowest, stat) < 0;
}

} // namespace yunque::paste
