// What one change of an item's lines 1 to 5 can give, by the game's tables. docs/rerolls.md has the
// procedure.
#pragma once

#include "core/games/game_info.h"

#include <array>

namespace yunque {

inline constexpr const char* usualChange = "change";

/// What the pair and one set of stats take from a single change.
struct RolledValues {
    std::array<double, 2> values{}; ///< a line has just the first
    double chance = 0;
};

class Rolls {
public:
    /// In the order of RolledValues::values.
    static constexpr std::array pairStats{"skill_damage", "average_damage"};

    /// Refuses an item that does not roll, or has no line to change.
    Rolls(const GameInfo& game, const Item& item, const std::string& action);

    const std::vector<std::string>& pool() const { return m_pool; }
    bool rollsPair() const { return m_rollsPair; }

    /// The weapon's pairs that leave the same number of lines to the pool. Without the pair, there
    /// is one case, of two zeros.
    struct Case {
        int lines = 0;
        std::vector<RolledValues> pairs;
    };
    std::vector<Case> cases() const;

    /// The chance that so many lines hold just these of `stats`, by a bit for each.
    std::map<std::uint32_t, double> subsetsOf(const std::vector<std::string>& stats,
                                              int lines) const;

    /// Of a stat that has come up, ascending.
    std::vector<RolledValues> valuesOf(const std::string& stat) const;

    /// That one change gives at least each of these.
    double chanceOf(const StatValues& wanted) const;

private:
    const RollTables& m_tables;
    std::vector<double> m_levels;
    std::vector<std::string> m_pool;
    int m_lines = 0;
    bool m_rollsPair = false;
};

/// The changes that it takes to succeed with probability `surety`. Infinite for a chance of 0.
double changesFor(double chance, double surety);

} // namespace yunque
