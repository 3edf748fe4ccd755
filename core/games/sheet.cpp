#include "core/games/sheet.h"

#include "core/model/find.h"

namespace yunque {

const Item* Build::itemIn(std::string_view slot) const {
    const WornItem* found = findBy(worn, &WornItem::slot, slot);
    return found == nullptr ? nullptr : &found->item;
}

std::string Build::typeIn(std::string_view slot) const {
    const Item* item = itemIn(slot);
    return item == nullptr ? std::string() : item->type;
}

Ledger::Ledger(const GameInfo& game, Totals summed, std::vector<Pin> pins, std::vector<Source>* log)
    : m_game(game), m_totals(std::move(summed)), m_pins(std::move(pins)), m_log(log) {
    for (const Pin& pin : m_pins) {
        m_totals[pin.stat] = pin.value;
    }
    for (StatIndex stat = 0; stat < m_totals.size(); ++stat) {
        checkSize(m_game.stats[stat], m_totals[stat]);
    }
}

void Ledger::add(StatIndex stat, double value, SourceName origin, std::string_view buff) {
    if (m_log != nullptr && value != 0) {
        Message message{origin.code};
        if (!buff.empty()) {
            message.arguments["buff"] = Term{"buff", std::string(buff)};
        }
        m_log->push_back(
            {stat, value, std::move(message), {}, buff.empty() ? origin.kind : SourceKind::Buff});
    }
    if (findBy(m_pins, &Pin::stat, stat) == nullptr) {
        m_totals[stat] += value;
        checkSize(m_game.stats[stat], m_totals[stat]);
    }
}

double hpOf(const GameInfo& game, const Fighter& fighter) {
    return fighter.totals[game.indexOf(maxHpStat)];
}

Flag excessFlag(FlagKind kind, const char* code, const StatInfo& stat, double amount,
                double limit) {
    const double excess = amount - limit;
    return {
        .kind = kind,
        .message = {code, {{"stat", statTerm(stat.id)}, {"limit", limit}, {"excess", excess}}},
        .stat = stat.id,
        .limit = limit,
        .excess = excess,
    };
}

} // namespace yunque
