#include "core/edits/filling.h"

#include "core/edits/gear_edits.h"
#include "core/sheets/assumed.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/typed_range.h"

#include <iterator>

namespace yunque {
namespace {

/// That of a skill which it is known to have; empty for none.
std::string branchBySkills(const GameInfo& game, const Character& character) {
    const auto has = [&](const auto& skill) {
        return skill.classId == character.classId &&
               (character.skills.contains(skill.id) || character.usualAttack == skill.id ||
                (character.rotation && contains(*character.rotation, skill.id)) ||
                std::ranges::any_of(character.buffs, [&](const Buff& buff) {
                    return buff.id == skill.id && !buff.caster;
                }));
    };
    if (const auto attack = std::ranges::find_if(game.attacks, has); attack != game.attacks.end()) {
        return attack->branch;
    }
    const auto buff = std::ranges::find_if(game.buffs, has);
    return buff == game.buffs.end() ? std::string() : buff->branch;
}

bool castsOwnBuffs(const Character& character) {
    const GearSet* worn = findGearSet(character);
    const auto isOwn = [](const Buff& buff) { return !buff.caster; };
    return std::ranges::any_of(character.buffs, isOwn) ||
           (worn != nullptr && std::ranges::any_of(worn->buffs, isOwn));
}

bool hasLineOf(const Character& character, const std::string& stat) {
    const GearSet* worn = findGearSet(character);
    return findBy(character.bonuses, &Line::stat, stat) != nullptr ||
           (worn != nullptr && findBy(worn->bonuses, &Line::stat, stat) != nullptr);
}

bool hasRoomIn(const Character& character, const std::string& slot) {
    return wornIn(character, slot) == nullptr &&
           std::ranges::none_of(character.items, [&](const Item& item) {
               return contains(item.blocks, slot) && wornIn(character, item.slot) == &item;
           });
}

} // namespace

Filling::Filling(const Typical& typical, Character character, const Omissions& omitted)
    : m_typical(typical), m_game(typical.rules().info()), m_omitted(omitted),
      m_character(std::move(character)) {}

Character Filling::finish(bool dressed) && {
    const RuleSet& rules = m_typical.rules();
    const bool wantsBuffs = !m_character.filledIn.buffs.empty() || !castsOwnBuffs(m_character);
    const bool wantsSkills = !m_game.skillLevels.empty() || !m_character.filledIn.skills.empty() ||
                             m_character.skills.empty();
    noteGiven();
    takeOutAssumed();
    const UnbuffedTotals unfilled(rules, m_character);

    Character wanted = m_character;
    if (wanted.branch.empty()) {
        wanted.branch = branchBySkills(m_game, wanted);
    }
    Character model = m_typical.modelFor(wanted);
    if (!wantsSkills) {
        model.skills.clear();
    }
    addTraits(model);
    addSkills(model, wantsBuffs);
    addWeapon(model, unfilled, dressed);

    Character full = m_character;
    addRest(full, model);
    const Item* modelWeapon = wornIn(model, weaponSlot);
    if (Item* weapon = wornIn(full, weaponSlot); !dressed && weapon && modelWeapon) {
        std::ranges::copy_if(modelWeapon->bonuses, std::back_inserter(weapon->bonuses),
                             [&](const Line& line) { return !weapon->stats.contains(line.stat); });
    }
    meetTotals(rules, full, m_wanted);
    const UnbuffedTotals filled(rules, full);

    if (dressed) {
        m_character = std::move(full);
    }
    markTotals(unfilled, filled, dressed);
    if (!dressed) {
        meetTotals(rules, m_character, m_wanted);
    }
    return std::move(m_character);
}

void Filling::noteGiven() {
    const UnbuffedTotals totals(m_typical.rules(), m_character);
    for (StatIndex stat = 0; stat < m_game.stats.size(); ++stat) {
        const std::string& id = m_game.stats[stat].id;
        if (totals.isKnown(stat) && !m_character.filledIn.stats.contains(id) &&
            (isWeaponFigure(m_game, id) || hasLineOf(m_character, id) ||
             !typedParts(m_character, id).empty())) {
            m_given.insert(id);
        }
    }
    // A typical end could fall on the wrong side of a given one.
    for (const auto* figures : {&m_game.setFigures, &figuresOf(m_game, weaponSlot)}) {
        for (const FigureInfo& range : *figures) {
            if (!range.upTo.empty() && (isGiven(range.stat) || isGiven(range.upTo))) {
                m_given.insert({range.stat, range.upTo});
            }
        }
    }

    // What the game's window shows may count in the weapon, but only one that was there.
    const bool armed = m_character.filledIn.items.contains(
        wornIn(m_character, weaponSlot) == nullptr ? "" : wornIn(m_character, weaponSlot)->id);
    for (const std::string& id : m_given) {
        const StatIndex stat = m_game.indexOf(id);
        const StatRole role = m_game.stats[stat].role;
        const TotalKind kind = role == StatRole::Derived || (role == StatRole::Primary && armed)
                                   ? TotalKind::Shown
                                   : TotalKind::Total;
        if (totals.isKnown(stat) && !m_character.pinned.contains(id)) {
            m_wanted.push_back({stat, kind, totals.value(stat, kind)});
        }
    }
}

void Filling::takeOutAssumed() {
    const FilledIn marks = std::exchange(m_character.filledIn, {});
    const Item* weapon = wornIn(m_character, weaponSlot);
    if (weapon != nullptr && marks.items.contains(weapon->id)) {
        // Corrections to its figures mean nothing without it. The given ones are met again.
        for (const std::string& stat : m_given) {
            if (isWeaponFigure(m_game, stat) && !m_character.pinned.contains(stat)) {
                forgetTotal(m_character, stat);
            }
        }
    }
    for (const std::string& stat : marks.stats) {
        if (!isGiven(stat)) {
            forgetTotal(m_character, stat);
        }
    }
    for (const std::string& item : marks.items) {
        const GearSet* worn = findGearSet(m_character);
        if (worn != nullptr && findBy(worn->items, &SetEntry::item, item) != nullptr) {
            removeItem(m_character, item);
        } else {
            m_character.filledIn.items.insert(item); // only another set holds it
        }
    }
    std::erase_if(m_character.skills,
                  [&](const auto& skill) { return marks.skills.contains(skill.first); });
    std::erase_if(m_character.buffs,
                  [&](const Buff& buff) { return marks.buffs.contains(buff.id); });
    for (const Trait& trait : fillableTraits) {
        if (marks.traits.contains(trait.id)) {
            (m_character.*trait.member).clear();
        }
    }
}

void Filling::addTraits(const Character& model) {
    for (const auto& [id, member] : fillableTraits) {
        // A race may be written with its sex, as "human_male".
        const bool implied = member == &Character::sex && !m_character.race.empty() &&
                             !contains(m_game.races, m_character.race);
        if ((m_character.*member).empty() && !(model.*member).empty() && !implied &&
            !m_omitted.traits.contains(id)) {
            m_character.*member = model.*member;
            m_character.filledIn.traits.insert(id);
        }
    }
}

void Filling::addSkills(const Character& model, bool wantsBuffs) {
    const GearSet* worn = findGearSet(m_character);
    const auto casts = [&](const std::string& id) {
        return findBy(m_character.buffs, &Buff::id, id) != nullptr ||
               (worn != nullptr && findBy(worn->buffs, &Buff::id, id) != nullptr);
    };
    for (const Buff& buff : model.buffs) {
        if (wantsBuffs && !casts(buff.id) && !m_omitted.buffs.contains(buff.id) &&
            !m_omitted.skills.contains(buff.id)) {
            m_character.buffs.push_back(buff);
            m_character.filledIn.buffs.insert(buff.id);
        }
    }
    for (const auto& [id, level] : model.skills) {
        const Buff* buff = findBy(m_character.buffs, &Buff::id, id);
        const bool counts = findBy(model.buffs, &Buff::id, id) == nullptr ||
                            (buff != nullptr && buff->level.empty() && !buff->caster);
        if (counts && !m_omitted.skills.contains(id) &&
            m_character.skills.emplace(id, level).second) {
            m_character.filledIn.skills.insert(id);
        }
    }
}

void Filling::addWeapon(const Character& model, const UnbuffedTotals& unfilled, bool withLines) {
    const Item* typical = wornIn(model, weaponSlot);
    if (typical == nullptr || m_omitted.slots.contains(weaponSlot)) {
        return;
    }
    if (const Item* own = wornIn(m_character, weaponSlot)) {
        if (!own->type.empty() || !isPlaceholder(*own)) {
            if (own->catalogId.empty()) {
                wantFigures(*typical, unfilled);
            }
            return;
        }
        removeItem(m_character, std::string(own->id));
    }

    Item weapon = *typical;
    if (!withLines) {
        weapon.bonuses.clear();
    }
    // With figures of its own it is no longer that weapon, but only one of its type.
    if (std::ranges::any_of(m_given, [&](const auto& id) { return isWeaponFigure(m_game, id); })) {
        weapon = {
            .id = weapon.id, .slot = weaponSlot, .type = weapon.type, .bonuses = weapon.bonuses};
        wantFigures(*typical, unfilled);
    }
    wear(m_character, std::move(weapon), model);
}

void Filling::wantFigures(const Item& typical, const UnbuffedTotals& unfilled) {
    const std::vector<FigureInfo>& figures = figuresOf(m_game, weaponSlot);
    const auto isKnown = [&](const std::string& stat) {
        return !stat.empty() && (isGiven(stat) || unfilled.isKnown(m_game.indexOf(stat)));
    };
    const auto want = [&](const std::string& stat, double value) {
        m_character.filledIn.stats.insert(stat);
        m_wanted.push_back({m_game.indexOf(stat), TotalKind::Total, value});
    };

    // A range that was given without its upgrade has it inside, and so must the assumed ones.
    const bool ranged = std::ranges::any_of(figures, isKnown, &FigureInfo::upTo);
    for (const FigureInfo& figure : figures) {
        const bool isUpgrade = findBy(figures, &FigureInfo::includes, figure.stat) != nullptr;
        if (isKnown(figure.stat) || isKnown(figure.upTo) || !typical.stats.contains(figure.stat) ||
            (isUpgrade && ranged) || m_game.stat(figure.stat).unit == Unit::Switch) {
            continue;
        }
        const double inside =
            ranged && !isKnown(figure.includes) ? valueOr(typical.stats, figure.includes) : 0;
        want(figure.stat, typical.stats.at(figure.stat) + inside);
        if (!figure.upTo.empty()) {
            want(figure.upTo, typical.stats.at(figure.upTo) + inside);
        }
    }
}

void Filling::addRest(Character& character, const Character& model) const {
    for (const auto& [stat, value] : model.stats) {
        if (!isGiven(stat)) {
            character.stats.emplace(stat, value);
            character.typedAt = isRangeEnd(m_game, stat) ? model.typedAt : character.typedAt;
        }
    }
    std::ranges::copy_if(model.bonuses, std::back_inserter(character.bonuses),
                         [&](const Line& line) { return !isGiven(line.stat); });
    for (const Item& item : model.items) {
        if (item.slot != weaponSlot && !m_omitted.slots.contains(item.slot) &&
            hasRoomIn(character, item.slot)) {
            wear(character, item, model);
        }
    }
}

void Filling::wear(Character& character, Item item, const Character& model) const {
    // It adds nothing to a given total, so the character's own values need not give way.
    std::erase_if(item.bonuses, [&](const Line& line) { return isGiven(line.stat); });
    if (item.slot != weaponSlot) {
        std::erase_if(item.stats, [&](const auto& stat) { return isGiven(stat.first); });
    }

    if (findGearSet(character) == nullptr) {
        addGearSet(character, {model.gearSets.front().name});
    }
    const std::string id = findBy(character.items, &Item::id, item.id) == nullptr
                               ? character.items.emplace_back(std::move(item)).id
                               : addItem(character, std::move(item));
    findGearSet(character)->items.push_back({id});
    character.filledIn.items.insert(id);
}

void Filling::markTotals(const UnbuffedTotals& unfilled, const UnbuffedTotals& filled,
                         bool dressed) {
    std::set<std::string>& marks = m_character.filledIn.stats;
    for (StatIndex stat = 0; stat < m_game.stats.size(); ++stat) {
        const StatInfo& info = m_game.stats[stat];
        if (filled.isKnown(stat) && !isGiven(info.id) &&
            (!unfilled.isKnown(stat) || filled.value(stat) != unfilled.value(stat) ||
             !typedParts(m_character, info.id).empty())) {
            marks.insert(info.id);
        }
    }
    if (dressed) {
        return;
    }

    // Totals that change no result are not worth storing, unless the weapon brings them anyway.
    const Item* weapon = wornIn(m_character, weaponSlot);
    const bool assumedWeapon = weapon != nullptr && m_character.filledIn.items.contains(weapon->id);
    for (const std::string& id : std::set(marks)) {
        const StatIndex stat = m_game.indexOf(id);
        if (assumptionMatters(m_game, m_character, id)) {
            m_wanted.push_back({stat, TotalKind::Total, filled.value(stat)});
        } else if (!assumedWeapon || !weapon->stats.contains(id)) {
            marks.erase(id);
        }
    }
}

} // namespace yunque
