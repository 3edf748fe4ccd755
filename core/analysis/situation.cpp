#include "core/analysis/situation.h"

#include "core/model/find.h"
#include "core/model/json.h"

#include "core/analysis/attacks.h"
#include <cmath>

namespace yunque {
namespace {

double situationValue(const SituationKey& key, const std::string& text) {
    if (key.type == SituationKey::Type::Choice) {
        const auto choice = std::ranges::find(key.choices, text);
        if (choice == key.choices.end()) {
            throw Refusal({"situation_needs_choice",
                           {{"name", key.id}, {"found", text}, {"known", listed(key.choices)}}});
        }
        return static_cast<double>(choice - key.choices.begin());
    }

    const Json value = Json::parse(text, nullptr, false);
    if (key.type == SituationKey::Type::Switch) {
        if (!value.is_boolean()) {
            throw Refusal({"situation_needs_switch", {{"name", key.id}, {"found", text}}});
        }
        return value.get<bool>() ? 1 : 0;
    }

    const bool whole = key.type == SituationKey::Type::Whole;
    const double number = value.is_number() ? value.get<double>() : key.min - 1;
    if (number < key.min || number > key.max || (whole && number != std::trunc(number))) {
        throw Refusal({whole ? "situation_needs_whole" : "situation_needs_number",
                       {{"name", key.id}, {"found", text}, {"low", key.min}, {"high", key.max}}});
    }
    return number;
}

bool reads(const PassiveInfo& passive, const std::string& key) {
    return passive.when.contains(key) || std::ranges::any_of(passive.gains, [&](const Gain& gain) {
               return gain.when.contains(key);
           });
}

} // namespace

Situation readSituation(const GameInfo& game, const AttackInfo& attack,
                        const SituationTexts& texts) {
    Situation situation;
    for (const SituationKey& key : game.situation) {
        situation[key.id] = usualValue(key, attack);
    }
    for (const auto& [id, text] : texts) {
        const SituationKey* key = findBy(game.situation, &SituationKey::id, id);
        if (key == nullptr) {
            throw Refusal({"unknown_situation",
                           {{"name", id}, {"known", listed(game.situation, &SituationKey::id)}}});
        }
        situation[id] = valueOr(attack.fixed, id, situationValue(*key, text));
    }
    return situation;
}

std::string situationText(const SituationKey& key, double value) {
    switch (key.type) {
    case SituationKey::Type::Switch:
        return value == 0 ? "false" : "true";
    case SituationKey::Type::Choice:
        return key.choices.at(static_cast<std::size_t>(value));
    default:
        return jsonNumber(value).dump();
    }
}

double usualValue(const SituationKey& key, const AttackInfo& attack) {
    return valueOr(attack.fixed, key.id, valueOr(attack.implies, key.id, key.usual));
}

bool isReadBy(const SituationKey& key, const AttackInfo& attack) {
    return (key.attacks.empty() || contains(key.attacks, attack.id)) &&
           !attack.fixed.contains(key.id);
}

std::vector<const SituationKey*> keysThatMatter(const GameInfo& game, const Matchup& matchup) {
    const AttackInfo attack = attackOf(game, matchup.attacker.character(), matchup.attack);
    std::vector<const SituationKey*> keys;
    for (const SituationKey& key : game.situation) {
        const auto readsKey = [&](const PassiveInfo* passive) { return reads(*passive, key.id); };
        if (isReadBy(key, attack) && (!key.forFoes || hasMonster(game, matchup)) &&
            (!key.expert || matchup.situation.at(key.id) != key.usual) &&
            (!key.forSkills || std::ranges::any_of(matchup.attacker.build->passives, readsKey))) {
            keys.push_back(&key);
        }
    }
    return keys;
}

Situation changeTo(const GameInfo& game, const Condition& condition, bool hold) {
    Situation change;
    for (const SituationKey& key : game.situation) {
        const std::optional<std::vector<double>> values = findValue(condition, key.id);
        if (values && hold) {
            change[key.id] = values->front();
        } else if (values) {
            // Games list the keys that many skills share first, so the last is the one to undo.
            double other = 0;
            while (contains(*values, other)) {
                ++other;
            }
            change = {{key.id, other}};
        }
    }
    return change;
}

} // namespace yunque
