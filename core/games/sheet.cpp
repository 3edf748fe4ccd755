#include "core/games/sheet.h"

#include "core/model/find.h"

#include <cmath>

namespace yunque {

const Item* Build::itemIn(std::string_view slot) const {
    const WornItem* found = findBy(worn, &WornItem::slot, slot);
    return found == nullptr ? nullptr : &found->item;
}

Ledger::Ledger(const GameInfo& game, Totals summed, std::vector<Pin> pins, std::vector<Source>* log)
    : m_game(game), m_totals(std::move(summed)), m_pins(std::move(pins)), m_log(log) {
    for (const Pin& pin : m_pins) {
        m_totals[pin.stat] = pin.value;
    }
    for (StatIndex stat = 0; stat < m_totals.size(); ++stat) {
        check(stat);
    }
}

void Ledger::add(StatIndex stat, double value, const char* origin, std::string_view buff) {
    if (m_log != nullptr && value != 0) {
        Message message{origin};
        if (!buff.empty()) {
            message.arguments["buff"] = Term{"buff", std::string(buff)};
        }
        m_log->push_back({stat, value, std::move(message)});
    }
    if (findBy(m_pins, &Pin::stat, stat) == nullptr) {
        m_totals[stat] += value;
        check(stat);
    }
}

void Ledger::check(StatIndex stat) const {
    const StatInfo& info = m_game.stats[stat];
    if (!(std::abs(m_totals[stat]) <= info.largest())) {
        throw Refusal(
            {"value_too_large", {{"stat", statTerm(info.id)}, {"limit", info.largest()}}});
    }
}

} // namespace yunque
