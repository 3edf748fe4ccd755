#include "core/games/flows/open_gear.h"

#include "core/model/find.h"

namespace yunque {

double amountOn(const Item& item, const StatInfo& stat) {
    double amount = valueOr(item.stats, stat.id, stat.neutral());
    for (const Line& line : item.bonuses) {
        if (line.stat == stat.id) {
            amount = stat.combined(amount, line.value);
        }
    }
    return amount;
}

OpenLedger::OpenLedger(std::vector<Expr> summed, std::vector<Pin> pins, GearSum sum)
    : m_totals(std::move(summed)), m_pins(std::move(pins)), m_sum(std::move(sum)) {
    for (const Pin& pin : m_pins) {
        m_totals[pin.stat] = pin.value;
    }
}

void OpenLedger::add(StatIndex stat, const Expr& value, SourceName /*origin*/,
                     std::string_view /*buff*/) {
    if (findBy(m_pins, &Pin::stat, stat) == nullptr) {
        m_totals[stat] = m_totals[stat] + value;
    }
}

void OpenLedger::replace(StatIndex stat, const Expr& value, SourceName /*origin*/) {
    if (findBy(m_pins, &Pin::stat, stat) == nullptr) {
        m_totals[stat] = value;
    }
}

} // namespace yunque
