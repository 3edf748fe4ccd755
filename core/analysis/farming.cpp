#include "core/analysis/farming.h"

#include "core/analysis/situation.h"
#include "core/edits/gear_edits.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

namespace yunque {

namespace {

Matchup fightOf(const RuleSet& rules, const Fighter& player, const Character& monster,
                const MatchupRequest& request) {
    return {player, makeSheet(rules, monster).fighter, rotationAttack,
            readSituation(rules.info(), {rotationAttack}, request.situation), request.roll};
}

} // namespace

void summon(Plan& plan, std::string& name, std::span<const Character> known) {
    constexpr std::string_view prefix = "monster:";
    if (!name.starts_with(prefix) || findBy(plan.characters, &Character::name, name) != nullptr) {
        return;
    }

    const std::string number = name.substr(prefix.size());
    const std::span<const Character> monsters =
        known.empty() ? rulesOf(plan).info().monsters : known;
    const auto found = std::ranges::find(
        monsters, number, [](const Character& one) { return valueOr(one.monster, monsterNumber); });
    if (found == monsters.end()) {
        throw Refusal(
            {known.empty() ? "unknown_monster" : "monster_not_in_file", {{"name", number}}});
    }
    name = unusedName(found->name, plan.characters);
    plan.characters.emplace_back(*found).name = name;
}

double Prey::danger() const {
    return fight.loss(Side::Attacker) <= 1
               ? 0
               : fight.secondsToKill(Side::Attacker) / fight.secondsToKill(Side::Target);
}

std::vector<Prey> preyFor(const RuleSet& rules, const Character& player,
                          std::span<const Character> monsters, const MatchupRequest& request,
                          const Cancelled& cancelled) {
    const Fighter own = makeSheet(rules, player).fighter;
    std::vector<Prey> prey;
    for (std::size_t place = 0; place < monsters.size() && !isCancelled(cancelled); ++place) {
        if (std::abs(monsters[place].level - player.level) <= preyLevels) {
            prey.push_back(
                {place, sustainedOf(rules, fightOf(rules, own, monsters[place], request))});
        }
    }
    std::ranges::stable_sort(prey, std::greater(),
                             [&](const Prey& one) { return monsters[one.place].level; });
    return prey;
}

Hunt huntOf(const RuleSet& rules, std::span<const Character> members, const Character& boss,
            const MatchupRequest& request) {
    Hunt hunt;
    Pressure all{.onMonster = Pressure::OnePoison{0, 0, 0}};
    for (const Character& member : members) {
        hunt.together = hunt.members.emplace_back(
            sustainedOf(rules, fightOf(rules, makeSheet(rules, member).fighter, boss, request)));
        const Pressure& one = hunt.together.pressure.attacker;
        const auto [tries, dps, seconds] = one.onMonster.value();
        all.dps += one.dps;
        all.onMonster->tries += tries;
        all.onMonster->dps +=
            tries > 0 ? (dps - all.onMonster->dps) * tries / all.onMonster->tries : 0;
        all.onMonster->seconds = seconds;
    }
    hunt.together.pressure.attacker = all;
    return hunt;
}

} // namespace yunque
