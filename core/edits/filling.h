// One pass of filling in a character: what is assumed is taken out, and what is lacking put in.
#pragma once

#include "core/edits/fill.h"
#include "core/edits/totals.h"

namespace yunque {

class Filling {
public:
    /// Both must outlive it.
    Filling(const Typical& typical, Character character, const Omissions& omitted);

    /// `dressed` gives it items in place of totals.
    Character finish(bool dressed) &&;

private:
    void noteGiven();
    void takeOutAssumed();
    bool isGiven(const std::string& stat) const { return m_given.contains(stat); }

    void addTraits(const Character& model);
    void addSkills(const Character& model, bool wantsBuffs);
    void addWeapon(const Character& model, const UnbuffedTotals& unfilled, bool withLines);
    void wantFigures(const Item& typical, const UnbuffedTotals& unfilled);
    void addRest(Character& character, const Character& model) const;
    void wear(Character& character, Item item, const Character& model) const;
    void markTotals(const UnbuffedTotals& unfilled, const UnbuffedTotals& filled, bool dressed);

    const Typical& m_typical;
    const GameInfo& m_game;
    const Omissions& m_omitted;
    Character m_character;
    std::set<std::string> m_given;
    std::vector<WantedTotal> m_wanted; ///< the given totals, then the assumed ones
};

} // namespace yunque
