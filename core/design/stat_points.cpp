#include "core/design/stat_points.h"

#include "core/analysis/worth.h"
#include "core/edits/gear_edits.h"
#include "core/edits/totals.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include <bit>

namespace yunque {

namespace {

class Spreader {
public:
    Spreader(const Objective& objective, const Character& character, const Cancelled& cancelled)
        : m_objective(objective), m_game(objective.rules->info()),
          m_character(dressedIn(character)), m_cancelled(cancelled) {
        for (const StatInfo& stat : m_game.stats) {
            if (stat.role == StatRole::Primary && valueOr(character.stats, stat.id) > 0 &&
                !character.pinned.contains(stat.id)) {
                m_today[stat.id] = character.stats.at(stat.id);
                m_least[stat.id] = hasUnknownPart(stat.id)
                                       ? m_today[stat.id]
                                       : std::min(m_game.leastPoints, m_today[stat.id]);
            }
        }
    }

    const StatValues& today() const { return m_today; }

    double scoreWith(const StatValues& points) {
        const auto [known, isNew] = m_scores.try_emplace(points);
        if (isNew) {
            for (const auto& [stat, value] : points) {
                m_character.stats[stat] = value;
            }
            known->second = attempt([&] { return scoreOf(m_objective, m_character); }).value_or(0);
        }
        return known->second;
    }

    /// As many of `amount` as the limits allow. A stat that is past one today may stay there.
    StatValues moved(StatValues points, const std::string& from, const std::string& to,
                     double amount) const {
        amount = std::min({amount, points[from] - m_least.at(from),
                           std::max(m_game.mostPoints, m_today.at(to)) - points[to]});
        points[from] -= amount;
        points[to] += amount;
        return points;
    }

    StatValues climbed(StatValues points) {
        double most = 1;
        for (const auto& [stat, value] : points) {
            most = std::max(most, value);
        }
        for (auto step = std::bit_ceil(static_cast<std::uint64_t>(most));
             step > 0 && !isCancelled(m_cancelled);) {
            const StatValues before = points;
            for (const auto& from : m_today) {
                for (const auto& to : m_today) {
                    StatValues tried =
                        moved(points, from.first, to.first, static_cast<double>(step));
                    if (scoreWith(tried) > scoreWith(points) * (1 + 1e-12)) {
                        points = std::move(tried);
                    }
                }
            }
            step = points == before ? step / 2 : step;
        }
        return points;
    }

private:
    /// True for a stat that gives HP when most of the HP was typed, since nobody knows what it
    /// would lose.
    bool hasUnknownPart(const std::string& stat) const {
        if (!contains(m_game.stat(maxHpStat).from, stat) ||
            typedParts(m_character, maxHpStat).empty()) {
            return false;
        }
        Character untyped = m_character;
        forgetTotal(untyped, maxHpStat);
        const auto hp = [&](const Character& one) {
            return hpOf(m_game, makeSheet(*m_objective.rules, one).fighter);
        };
        return hp(m_character) > 2 * hp(untyped);
    }

    const Objective& m_objective;
    const GameInfo& m_game;
    Character m_character;
    const Cancelled& m_cancelled;
    StatValues m_today;
    StatValues m_least;

    std::map<StatValues, double> m_scores;
};

} // namespace

Spread bestSpread(const Objective& objective, const Character& character,
                  const Cancelled& cancelled) {
    Spreader spreader(objective, character, cancelled);
    const StatValues& today = spreader.today();
    if (today.size() < 2 || objective.rules->info().mostPoints == 0) {
        throw Refusal({"no_points", {{"name", character.name}}});
    }

    StatValues best = spreader.climbed(today);
    for (const auto& favoured : today) {
        StatValues start = today;
        for (const auto& other : today) {
            start = spreader.moved(start, other.first, favoured.first, other.second);
        }
        if (const StatValues found = spreader.climbed(start);
            spreader.scoreWith(found) > spreader.scoreWith(best) * (1 + 1e-12)) {
            best = found;
        }
    }
    return {best, spreader.scoreWith(best), spreader.scoreWith(today)};
}

} // namespace yunque
