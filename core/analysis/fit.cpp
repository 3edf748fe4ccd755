#include "core/analysis/fit.h"

#include "core/analysis/sweep.h"
#include "core/edits/shown_totals.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"

#include <cmath>

namespace yunque {
namespace {

constexpr Whole usualTries = 260'000;
constexpr double mostTries = 5e6;

/// Nothing if some hit cannot happen.
std::optional<double> logLikelihood(const RuleSet& rules, const Matchup& matchup,
                                    const std::vector<Whole>& seen) {
    // Where a game has quick summaries, they rule most values out without a distribution.
    Mixture ends;
    for (const HitSummary& part : rules.summaries(matchup)) {
        ends.add(part.damage, part.count);
    }
    const Summary all = ends.summary();
    if (std::ranges::any_of(seen, [&](Whole damage) {
            return damage < all.min || damage > all.max || (damage > 0 && damage < all.minLanded);
        })) {
        return std::nullopt;
    }

    const std::vector<Hit> hits = rules.hits(matchup);
    double sum = 0;
    for (const Whole damage : seen) {
        double chance = 0;
        for (const Hit& hit : hits) {
            const auto outcome = std::ranges::lower_bound(hit.damage, damage, {}, &Outcome::damage);
            chance += outcome != hit.damage.end() && outcome->damage == damage
                          ? hit.count * outcome->probability
                          : 0;
        }
        if (chance == 0) {
            return std::nullopt;
        }
        sum += std::log(chance);
    }
    return sum;
}

/// Each `share` comes in as the logarithm of a likelihood.
void rankByLikelihood(std::vector<Fit>& fits) {
    std::ranges::stable_sort(fits, std::greater(),
                             [](const Fit& fit) { return std::round(fit.share * 1e9); });
    const double best = fits.empty() ? 0 : fits.front().share;
    double total = 0;
    for (Fit& fit : fits) {
        fit.share = std::exp(fit.share - best);
        total += fit.share;
    }
    for (Fit& fit : fits) {
        fit.share /= total;
    }
}

Whole triesOf(const GameInfo& game, const std::vector<FitRange>& ranges) {
    double tries = 1;
    for (const FitRange& range : ranges) {
        const auto from = static_cast<double>(range.from);
        const auto to = static_cast<double>(range.to);
        checkValue(game.stats[range.stat], from);
        checkValue(game.stats[range.stat], to);
        checkSteps(from, to, static_cast<double>(range.step));
        tries *= static_cast<double>(range.count());
    }
    if (tries > mostTries) {
        throw Refusal({"fit_too_many", {{"count", tries}, {"limit", mostTries}}});
    }
    return static_cast<Whole>(tries);
}

} // namespace

std::vector<FitRange> usualRanges(const GameInfo& game, const std::vector<StatIndex>& stats) {
    std::vector<FitRange> ranges;
    Whole tries = 1;
    for (const StatIndex stat : stats) {
        const StatInfo& info = game.stats[stat];
        ranges.push_back(
            {stat, whole(info.base),
             whole(info.base + info.chartTo * (info.role == StatRole::Derived ? 2 : 1))});
        tries *= ranges.back().count();
    }
    if (tries > usualTries) {
        FitRange& widest = *std::ranges::max_element(ranges, {}, &FitRange::count);
        widest.step = whole(roundStep(static_cast<double>(tries) / usualTries));
    }
    return ranges;
}

std::vector<Fit> findFits(const ResolvedMatchup& resolved, const FitRequest& request,
                          const Cancelled& cancelled, std::atomic<Whole>* tried) {
    const RuleSet& rules = *resolved.rules;
    const Whole tries = triesOf(rules.info(), request.ranges);
    Matchup varied = resolved.matchup;
    varied.roll = Roll::All;

    std::vector<Fit> fits;
    for (Whole number = 0; number < tries && !isCancelled(cancelled); ++number) {
        Fit fit;
        std::vector<Pin> pins;
        Whole rest = number;
        for (const FitRange& range : request.ranges) {
            fit.values.push_back(range.from + rest % range.count() * range.step);
            pins.push_back({range.stat, static_cast<double>(fit.values.back())});
            rest /= range.count();
        }
        // Values that the game could not have, such as a minimum above its maximum, do not fit.
        const auto likelihood = attempt([&] {
            varied.fighter(request.side) =
                withPins(rules, resolved.matchup.fighter(request.side), pins);
            return logLikelihood(rules, varied, request.hits);
        });
        if (likelihood && *likelihood) {
            fit.share = **likelihood;
            fits.push_back(std::move(fit));
        }
        if (tried != nullptr) {
            ++*tried;
        }
    }

    rankByLikelihood(fits);
    return fits;
}

void saveFit(const RuleSet& rules, Character& character, const std::vector<FitRange>& ranges,
             const Fit& fit) {
    const auto gapOf = [&](std::size_t i) {
        return static_cast<double>(fit.values[i]) -
               makeSheet(rules, character).fighter.totals[ranges[i].stat];
    };

    // More than once, since one stat may feed the other, and a buff may scale what is typed.
    for (int round = 0; round < 8; ++round) {
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            const StatIndex stat = ranges[i].stat;
            const Fighter fighter = makeSheet(rules, character).fighter;
            const double shown = shownTotals(rules, character)[stat].value_or(
                fighter.totals[stat] + rules.shownExcess(fighter, stat));
            typeShownTotal(rules, character, stat, shown + gapOf(i));
        }
    }
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        if (gapOf(i) != 0) {
            character.pinned[rules.info().stats[ranges[i].stat].id] =
                static_cast<double>(fit.values[i]);
        }
    }
}

} // namespace yunque
