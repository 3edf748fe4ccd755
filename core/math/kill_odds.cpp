#include "core/math/kill_odds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace yunque {

namespace {

constexpr Whole curvePoints = 120;
constexpr double manyHits = 2000;

/// A damage as likely as this may add up to just the HP often enough to be seen.
constexpr double commonDamage = 1e-3;

/// By the central limit theorem for renewals. It only frames the curve.
double deviationOfHits(std::span<const HitRun> cast, Whole hp) {
    double hits = 0;
    double castMean = 0;
    double castVariance = 0;
    for (const auto& [count, hit] : cast) {
        double mean = 0;
        double meanSquare = 0;
        for (const Outcome& outcome : *hit) {
            const auto damage = static_cast<double>(std::min(outcome.damage, hp));
            mean += damage * outcome.probability;
            meanSquare += damage * damage * outcome.probability;
        }
        hits += count;
        castMean += count * mean;
        castVariance += count * std::max(0.0, meanSquare - mean * mean);
    }
    return hits * std::sqrt(static_cast<double>(hp) * castVariance / std::pow(castMean, 3));
}

Whole dividedUp(Whole top, Whole bottom) {
    return (top + bottom - 1) / bottom;
}

Whole commonDivisor(std::span<const HitRun> cast, double likelierThan) {
    Whole divisor = 0;
    for (const HitRun& run : cast) {
        for (const Outcome& outcome : *run.hit) {
            divisor =
                outcome.probability > likelierThan ? std::gcd(divisor, outcome.damage) : divisor;
        }
    }
    return divisor;
}

/// The damage of the hit in which a given point of HP is lost, on average.
double weightyHit(std::span<const HitRun> cast) {
    double sum = 0;
    double squares = 0;
    for (const auto& [count, hit] : cast) {
        for (const auto& [damage, probability] : *hit) {
            sum += count * probability * real(damage);
            squares += count * probability * real(damage) * real(damage);
        }
    }
    return squares / sum;
}

/// Counted in cells of `step` HP. A damage between two is shared out so that its mean stays.
std::unique_ptr<Survival> survivalInCells(std::span<const HitRun> cast, double step, Whole cells) {
    std::vector<Distribution> hits;
    hits.reserve(cast.size());
    std::vector<HitRun> runs;
    runs.reserve(cast.size());
    for (const auto& [count, hit] : cast) {
        Tally tally;
        for (const auto& [damage, probability] : *hit) {
            const double place = std::min(real(damage) / step, real(cells));
            const double above = place - std::floor(place);
            tally.add(whole(place), probability * (1 - above));
            tally.add(whole(place) + 1, probability * above);
        }
        runs.push_back({count, &hits.emplace_back(tally.distribution())});
    }
    return survivalBySpectrum(runs, cells);
}

std::unique_ptr<Survival> survivalOf(std::span<const HitRun> cast, Whole hp) {
    if (hp <= exactHp) {
        return survivalBySpectrum(cast, hp);
    }

    const Whole unit = commonDivisor(cast, -1);
    if (dividedUp(hp, unit) <= exactHp) {
        return survivalInCells(cast, real(unit), dividedUp(hp, unit));
    }
    if (real(hp) > manyHits * weightyHit(cast)) {
        return survivalByMoments(cast, dividedUp(hp, unit) * unit - unit / 2);
    }

    // Round figures stay on the cells, so that three hits of a third of the HP still kill.
    const Whole least = dividedUp(hp, exactHp);
    const Whole common = commonDivisor(cast, commonDamage);
    for (Whole step = least; common > 0 && step <= 2 * least; ++step) {
        if (common % step == 0 && hp % step == 0) {
            return survivalInCells(cast, real(step), hp / step);
        }
    }
    return survivalInCells(cast, (real(hp) - 0.5) / (real(exactHp) - 0.5), exactHp);
}

} // namespace

std::optional<KillOdds> KillOdds::of(const Distribution& hit, Whole hp) {
    const HitRun only{1, &hit};
    return ofCast({&only, 1}, hp);
}

std::optional<KillOdds> KillOdds::ofCast(std::span<const HitRun> cast, Whole hp) {
    const bool hurts = std::ranges::any_of(
        cast, [](const HitRun& run) { return !run.hit->empty() && run.hit->back().damage > 0; });
    if (hp < 1 || !hurts) {
        return std::nullopt;
    }
    const HitRun single{1, cast.front().hit}; // equal hits need no casts
    return KillOdds(cast.size() == 1 ? std::span(&single, 1) : cast, hp);
}

KillOdds::KillOdds(std::span<const HitRun> cast, Whole hp)
    : m_hp(hp), m_survival(survivalOf(cast, hp)), m_deviation(deviationOfHits(cast, hp)) {
    for (const auto& [count, hit] : cast) {
        m_runs.push_back({count, summarize(*hit)});
        m_length += count;
    }
    const std::optional<Whole> fewest = hitsAt(&Summary::max);
    m_expectedHits = fewest == hitsAt(&Summary::min) ? real(*fewest) : m_survival->expectedHits();
}

std::optional<Whole> KillOdds::hitsAt(Whole Summary::* end) const {
    Whole total = 0;
    for (const Run& run : m_runs) {
        total += run.count * run.hit.*end;
    }
    if (total == 0) {
        return std::nullopt;
    }
    const Whole casts = (m_hp - 1) / total;
    Whole hits = casts * m_length;
    Whole left = m_hp - casts * total;
    for (const Run& run : m_runs) {
        const Whole damage = run.hit.*end;
        if (run.count * damage >= left) {
            return hits + dividedUp(left, damage);
        }
        hits += run.count;
        left -= run.count * damage;
    }
    return hits;
}

double KillOdds::chanceWithin(Whole hits) const {
    return chances(hits, 1, 1).front().chance;
}

std::vector<KillChance> KillOdds::curve() const {
    const Whole first =
        std::max(*hitsAt(&Summary::max) - 1,
                 static_cast<Whole>(m_expectedHits - 5 * m_deviation) - 1 - m_length);
    const Whole last = static_cast<Whole>(m_expectedHits + 8 * m_deviation) + 2 + m_length;
    const Whole stride = (last - first) / curvePoints + 1;
    std::vector<KillChance> points = chances(first, stride, (last - first) / stride + 1);

    while (points.size() > 2 && points[points.size() - 2].chance >= 0.999) {
        points.pop_back();
    }
    while (points.size() > 2 && points[1].chance < 0.0001) {
        points.erase(points.begin());
    }
    return points;
}

std::vector<KillChance> KillOdds::chances(Whole first, Whole stride, std::size_t count) const {
    const std::vector<double> survives = m_survival->after(first, stride, count);
    const Whole fewest = *hitsAt(&Summary::max);
    const std::optional<Whole> most = hitsAt(&Summary::min);
    std::vector<KillChance> points;
    for (std::size_t i = 0; i < count; ++i) {
        const Whole hits = first + static_cast<Whole>(i) * stride;
        const double chance = uncertain(1 - survives[i]);
        points.push_back({hits, hits < fewest ? 0 : most && hits >= *most ? 1 : chance});
    }
    return points;
}

} // namespace yunque
