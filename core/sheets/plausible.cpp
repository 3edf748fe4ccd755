#include "core/sheets/plausible.h"

#include "core/model/find.h"

#include <cmath>

namespace yunque {

bool Plausible::allows(const StatInfo& stat, double value) const {
    const double size = std::abs(value);
    switch (stat.unit) {
    case Unit::Percent:
        return size <= 100 || size <= (stat.cap ? 1 : 3) * extremesOf(stat.id).largest;
    case Unit::HundredthsOfPercent:
        return size <= 100 * 100;
    case Unit::Multiplier:
        return value >= stat.neutral() / 2 && value <= 10 * stat.neutral();
    default:
        const double known = stat.role == StatRole::Figure ? 0 : extremesOf(stat.id).largest;
        return size <= 20 * (known > 0 ? known : stat.chartTo);
    }
}

Plausible::Extremes Plausible::extremesOf(const std::string& stat) const {
    Extremes extremes;
    const auto see = [&](double value) {
        extremes = {std::min(extremes.lowest, value), std::max(extremes.largest, std::abs(value))};
    };
    for (const LineKind& kind : m_game.lineKinds) {
        for (const LineOption& option : kind.options) {
            if (const OptionPart* part = findBy(option.parts, &OptionPart::stat, stat)) {
                see(part->values.front());
                see(part->values.back());
            }
        }
    }
    for (const std::span<const StockItem> items : {m_stock, std::span(m_game.stock)}) {
        for (const StockItem& item : items) {
            see(valueOr(item.levels.back().stats, stat));
        }
    }
    return extremes;
}

} // namespace yunque
