// A character's buffs and derived stats.
#pragma once

#include "core/games/flows/open_gear.h"
#include "core/games/metin2/data.h"

namespace yunque::metin2 {

void derive(const Data& data, const Build& build, Ledger& ledger);
void derive(const Data& data, const Build& build, OpenLedger& ledger);

/// What HP or SP comes to from class, level and own points: the amount that a percent bonus scales.
Whole baseHp(const Data& data, const Build& build);
Whole baseSp(const Data& data, const Build& build);

template <class Number>
Number defenseFromVitality(const Number& vitality) {
    return quotient(4 * vitality, 5);
}

} // namespace yunque::metin2
