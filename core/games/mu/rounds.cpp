#include "core/games/mu/rounds.h"

#include "core/games/flows/bounder.h"
#include "core/games/flows/tracer.h"
#include "core/games/mu/advice.h"

namespace yunque::mu {

namespace {

constexpr std::size_t mostKnown = 5000;

using OpenHitContext = HitContextOf<OpenMatchup, Expr>;

/// All that a hit's means depend on.
std::vector<Whole> figuresOf(const HitContext& context) {
    const Scales& scales = context.scales;
    std::vector<Whole> figures{static_cast<Whole>(context.matchup.roll), context.onExcellent,
                               scales.addedFirst, scales.skill, scales.addedLast};
    figures.insert(figures.end(), scales.percents.begin(), scales.percents.end());
    for (const Applied* stat :
         {&context.least, &context.most, &context.onCritical, &context.critical, &context.excellent,
          &context.ignore, &context.doubled, &context.rate, &context.defense, &context.reduction,
          &context.reflect, &context.ownReflect}) {
        figures.push_back(stat->value);
    }
    return figures;
}

/// The sums of step 7 over rolls that all land, each multiplied by `times`.
BySide<double> bouncedOver(const HitContext& context, RollRange range, Whole times) {
    std::vector<Whole> percents;
    Whole largest = times * softened(context, range.high);
    while (largest > 0 && largest <= largestDamage &&
           std::ssize(percents) < context.data.constants.mostBounces) {
        percents.push_back(std::max<Whole>(
            0, (percents.size() % 2 == 0 ? context.reflect : context.ownReflect).value));
        largest = percentOf(largest, percents.back());
    }

    BySide<double> sums;
    if (largest > largestDamage) {
        for (Whole roll = range.low; roll <= range.high; ++roll) {
            for (const Side side : {Side::Attacker, Side::Target}) {
                sums[side] += real(bounced(context, side, times * softened(context, roll)));
            }
        }
        return sums;
    }

    PercentChain chain = chainOf(context.reduction.value, context.scales);
    chain.add(100 * times);
    Side taker = Side::Target;
    for (const double sum : chain.sumsBeyond(range.low, range.high - range.low + 1, percents)) {
        taker = opposite(taker);
        sums[taker] += sum;
    }
    return sums;
}

/// What `taker` gets for each point of a hit, were no fraction dropped.
Expr shareBounced(const OpenHitContext& context, Side taker) {
    const Expr back = max(0, context.reflect.value) / 100;
    const Expr both = back * (max(0, context.ownReflect.value) / 100);
    const Whole bounces =
        (context.data.constants.mostBounces + (taker == Side::Attacker ? 1 : 0)) / 2;
    const double largest = both.range().high;

    Expr series = 0;
    for (Whole term = 0; term < bounces; ++term) {
        if (largest < 0.5 && std::pow(largest, real(term)) < 1e-9) {
            series = series + Expr(Interval{0, 2e-9});
            break;
        }
        series = 1 + both * series;
    }
    return (taker == Side::Attacker ? back : both) * series *
           probabilityOf(context.data.constants.reflectChance);
}

/// Encloses the mean of a hit times `share`, with what the bounces drop.
Expr openBounced(const OpenHitContext& context, const Expr& share) {
    Bounder flow(context.matchup.roll);
    hitDamage(flow, context);
    const Expr smooth = flow.mean() * share;

    // Each bounce drops less than 1, and passes on its percent of what the earlier ones dropped.
    const double steepest =
        std::max(context.reflect.value.range().high, context.ownReflect.value.range().high) / 100;
    if (steepest >= 1) {
        return between(0, smooth, smooth) * context.attack.hits;
    }
    const double dropped =
        real(context.data.constants.mostBounces / 2 + 1) / (1 - std::max(0.0, steepest));
    return max(0, smooth + Expr(Interval{-dropped, 0})) * context.attack.hits;
}

} // namespace

Offense Rounds::offense(const Matchup& matchup) const {
    using Part = FightPart::Kind;
    Offense offense;
    double rebound = 0;
    const std::vector<std::string> own = attacksOf(matchup);
    for (const std::string& id : own) {
        const HitContext context{m_data, matchup, id};
        const Means means = meansOf(context);
        const double share = 1 / static_cast<double>(own.size());
        offense.parts.push_back({.kind = id == normalAttack ? Part::Normal : Part::Skill,
                                 .id = id,
                                 .damage = context.attack.hits * means.direct,
                                 .perSecond = share});
        rebound += share * context.attack.hits * means.bounced.target;
    }

    double reflected = 0;
    const Matchup answer = matchup.reversed();
    const std::vector<std::string> theirs = attacksOf(answer);
    for (const std::string& id : theirs) {
        const HitContext context{m_data, answer, id};
        reflected += context.attack.hits * meansOf(context).bounced.attacker /
                     static_cast<double>(theirs.size());
    }

    offense.parts.push_back(
        {.kind = Part::Reflect, .id = "reflect", .damage = reflected, .perSecond = 1});
    offense.parts.push_back(
        {.kind = Part::Reflect, .id = "rebound", .damage = rebound, .perSecond = 1});
    for (const FightPart& part : offense.parts) {
        offense.pressure.dps += part.dps();
    }
    return offense;
}

PressureAs<Expr> Rounds::openPressure(const OpenMatchup& open) const {
    Expr sum = 0;
    const std::vector<std::string> own = attacksOf(open);
    for (const std::string& id : own) {
        const OpenHitContext context{m_data, open, id};
        sum = sum + openBounced(context, 1 + shareBounced(context, Side::Target)) / own.size();
    }

    const OpenMatchup answer{open.reversed(), opposite(open.side), open.totals};
    const std::vector<std::string> theirs = attacksOf(answer);
    for (const std::string& id : theirs) {
        const OpenHitContext context{m_data, answer, id};
        sum = sum + openBounced(context, shareBounced(context, Side::Attacker)) / theirs.size();
    }
    return {sum};
}

std::vector<StatRef> Rounds::reads(const Matchup& matchup) const {
    const Path path;
    std::vector<Step> steps;
    for (const std::string& id : attacksOf(matchup)) {
        Tracer flow(path, steps);
        hitAndReflect(flow, HitContext{m_data, matchup, id});
    }
    std::vector<StatRef> reads{ofTarget(m_data.stats.maxHp)};
    for (const Step& step : steps) {
        append(reads, step.reads);
    }
    return reads;
}

std::vector<Flag> Rounds::flags(const Matchup& matchup) const {
    std::vector<Flag> flags = rangeFlags({m_data, matchup, attacksOf(matchup).front()});
    Matchup back = matchup;
    std::swap(back.attacker, back.target);
    if (attacksOf(matchup).front() == normalAttack && attacksOf(back).front() != normalAttack &&
        m_data.classOf(matchup.attacker.character()) != nullptr) {
        flags.push_back(
            {.message = {"uses_no_skill", {{"name", matchup.attacker.character().name}}},
             .side = Side::Attacker});
    }
    return flags;
}

Rounds::Means Rounds::meansOf(const HitContext& context) const {
    const std::vector<Whole> figures = figuresOf(context);
    if (const std::scoped_lock lock(m_mutex); m_known.contains(figures)) {
        return m_known.at(figures);
    }

    Means means{m_quick.of(context).mean};
    const double doubling = probabilityOf(context.doubled.value);
    for (const auto& [range, chance] : stretchesOf(context)) {
        const RollRange landed{firstLandedIn(context, range), range.high};
        const double each = chance / real(range.high - range.low + 1) *
                            probabilityOf(m_data.constants.reflectChance);
        for (const auto& [times, share] : {std::pair(1, 1 - doubling), std::pair(2, doubling)}) {
            if (share > 0 && landed.low <= landed.high) {
                const BySide<double> sums = bouncedOver(context, landed, times);
                means.bounced.attacker += each * share * sums.attacker;
                means.bounced.target += each * share * sums.target;
            }
        }
    }

    const std::scoped_lock lock(m_mutex);
    if (m_known.size() >= mostKnown) {
        m_known.clear();
    }
    return m_known[figures] = means;
}

std::vector<std::string> Rounds::attacksOf(const Matchup& matchup) const {
    const Character& character = matchup.attacker.character();
    std::vector<std::string> ids = character.rotation.value_or(std::vector{character.usualAttack});
    std::erase_if(ids, [&](const std::string& id) { return !m_data.skills.contains(id); });
    return ids.empty() ? std::vector<std::string>{normalAttack} : ids;
}

} // namespace yunque::mu
