#include "core/games/mu/advice.h"

#include "core/games/mu/totals.h"

#include <cmath>

namespace yunque::mu {
namespace {

std::vector<Flag> setAdvice(const Data& data, const Build& build) {
    const WornSet worn = wornSet(data, build);
    const Term name{"set", worn.id};
    if (worn.id.empty()) {
        return {};
    }
    if (worn.set == nullptr) {
        return {{.message = {"set_unlisted", {{"set", name}}}}};
    }

    const auto bonus = static_cast<double>(worn.set->bonus);
    std::vector<Flag> advice;
    if (worn.missing.empty()) {
        // Only the verdict can wait until the total is looked at.
        const Term verdict{"verdict", worn.set->verdict};
        advice.push_back(
            {.message = {"set_verdict", {{"set", name}, {"bonus", bonus}, {"verdict", verdict}}},
             .stat = "total_defense"});
    } else {
        std::vector<Term> pieces;
        pieces.reserve(worn.missing.size());
        for (const std::string& slot : worn.missing) {
            pieces.push_back({"slot", slot});
        }
        advice.push_back({.message = {"set_incomplete",
                                      {{"set", name}, {"bonus", bonus}, {"missing", pieces}}}});
    }
    if (worn.set->assumed) {
        advice.push_back({.message = {"set_bonus_assumed", {{"set", name}, {"bonus", bonus}}}});
    }
    return advice;
}

/// How many worn items add to the stat.
double piecesWith(const Build& build, StatIndex stat) {
    return static_cast<double>(std::ranges::count_if(build.worn, [&](const WornItem& worn) {
        return std::ranges::any_of(build.sources, [&](const Source& source) {
            return source.itemId == worn.item.id && source.stat == stat && source.value > 0;
        });
    }));
}

std::vector<Message> reflectAdvice(const Data& data, const Fighter& fighter,
                                   const ReflectAdvice& forClass) {
    const Stats& s = data.stats;
    const Whole reflect = whole(fighter.totals[s.reflect]);
    if (reflect <= data.constants.baseReflect) {
        return {};
    }

    const double pieces = piecesWith(*fighter.build, s.reflect);
    const double withHp = piecesWith(*fighter.build, s.hpPct);
    const Term className{"class", fighter.character().classId};
    std::vector<Message> advice;
    if (!forClass.verdict.empty()) {
        advice.push_back(
            {"reflect_for_class",
             {{"class", className}, {"verdict", Term{"reflect_verdict", forClass.verdict}}}});
    }
    if (forClass.mostPieces > 0 && pieces > forClass.mostPieces) {
        advice.push_back(
            {"reflect_too_many",
             {{"count", pieces}, {"limit", static_cast<double>(forClass.mostPieces)}}});
    }
    if (reflect > data.constants.advisedReflect) {
        advice.push_back(
            {"reflect_staggers", {{"limit", static_cast<double>(data.constants.advisedReflect)}}});
    }
    if (const double wanted = forClass.hpPieces > 0 ? forClass.hpPieces : pieces;
        pieces > 0 && withHp < wanted) {
        advice.push_back({"reflect_without_hp", {{"count", withHp}, {"wanted", wanted}}});
    }
    if (whole(fighter.totals[s.reduction]) > data.constants.baseReduction) {
        advice.push_back({"reflect_with_reduction"});
    }
    return advice;
}

std::optional<Message> diesFirst(const HitContext& context) {
    const Whole hit = typicalHit(context);
    const double chance = probabilityOf(context.data.constants.reflectChance);
    const double taken = chance * static_cast<double>(bounced(context, Side::Attacker, hit));
    const double dealt = static_cast<double>(hit) +
                         chance * static_cast<double>(bounced(context, Side::Target, hit));
    const double ownHp = context.matchup.total(ofAttacker(context.data.stats.maxHp));
    const double otherHp = context.matchup.total(ofTarget(context.data.stats.maxHp));
    if (taken <= 0 || ownHp <= 0 || otherHp <= 0 ||
        std::ceil(ownHp / taken) >= std::ceil(otherHp / dealt)) {
        return std::nullopt;
    }
    return Message{"reflect_kills_first",
                   {{"name", context.matchup.attacker.character().name},
                    {"other", context.matchup.target.character().name},
                    {"lasts", std::ceil(ownHp / taken)},
                    {"needs", std::ceil(otherHp / dealt)}}};
}

} // namespace

std::vector<Flag> sheetFlags(const Data& data, const Fighter& fighter) {
    std::vector<Flag> flags = setAdvice(data, *fighter.build);
    if (const ClassData* player = data.classOf(fighter.character())) {
        for (Message& message : reflectAdvice(data, fighter, player->reflect)) {
            flags.push_back({FlagKind::Advice, std::move(message), "reflect"});
        }
    }
    return flags;
}

std::vector<Flag> rangeFlags(const HitContext& context) {
    const std::string& name = context.matchup.attacker.character().name;
    const std::string& other = context.matchup.target.character().name;
    std::vector<Flag> flags;
    const auto advise = [&](Message message) {
        flags.push_back({.message = std::move(message), .side = Side::Attacker});
    };

    const Fighter& attacker = context.matchup.attacker;
    const Build& build = *attacker.build;
    const StatIndex top = context.data.stats.damageMax;
    const bool player = context.data.classOf(attacker.character()) != nullptr;
    if (build.summed[top] <= 0 && findBy(build.pins, &Pin::stat, top) == nullptr) {
        advise({player ? "range_is_stock" : "no_damage_range", {{"name", name}}});
    } else if (context.most.value <= context.defense.value) {
        advise({"defense_stops_all",
                {{"name", name},
                 {"other", other},
                 {"defense", static_cast<double>(context.defense.value)}}});
    }
    if (player && build.typedAt && build.typedAt->high == 0 &&
        build.itemIn(weaponSlot) != nullptr) {
        advise({"range_unscaled", {{"name", name}}});
    } else if (build.summed[top] > 0 && build.typedAt &&
               context.most.value != whole(build.summed[top])) {
        advise({"range_estimated",
                {{"name", name},
                 {"low", real(context.least.value)},
                 {"high", real(context.most.value)}}});
    }
    return flags;
}

std::vector<Flag> hitFlags(const HitContext& context) {
    std::vector<Flag> flags = rangeFlags(context);
    if (std::optional<Message> warning = diesFirst(context)) {
        flags.push_back({.message = *std::move(warning), .side = Side::Attacker});
    }
    return flags;
}

std::vector<Message> optionAdvice(const Data& data, const Character& character) {
    const ClassData* player = data.classOf(character);
    const Term className{"class", character.classId};
    if (player == nullptr || player->reflect.verdict.empty()) {
        return {{"reflect_no_verdict", {{"class", className}}}};
    }

    const ReflectAdvice& advice = player->reflect;
    std::vector<Message> messages{
        {"guide_on_reflect",
         {{"class", className}, {"verdict", Term{"reflect_verdict", advice.verdict}}}}};
    if (advice.mostPieces > 0) {
        messages.push_back(
            {"reflect_pieces",
             {{"count", real(advice.mostPieces)}, {"wanted", real(advice.hpPieces)}}});
    }
    return messages;
}

Whole typicalHit(const HitContext& context) {
    const Whole middle = narrowed({context.least.value, context.most.value}, Roll::Mid).low;
    const Whole best =
        context.excellent.value > 0 ? excellentOf(context, context.most.value) : context.most.value;
    const Whole defense = context.ignore.value >= 100 ? 0 : context.defense.value;
    for (const Whole damage :
         {middle - defense, best - defense, context.ignore.value > 0 ? middle : 0}) {
        if (const Whole hit = softened(context, damage); hit > 0 && context.rate.value < 100) {
            return hit;
        }
    }
    return 0;
}

} // namespace yunque::mu
