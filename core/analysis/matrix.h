// Everyone against everyone: the mean damage of each character on each, by one attack or, with the
// attack `rotation`, by whole fights.
#pragma once

#include "core/analysis/fight.h"
#include "core/model/cancelled.h"

#include <atomic>
#include <cmath>

namespace yunque {

/// `damage · survival / the other's HP`, from both sides' mean casts: above 1, the first needs
/// fewer attacks. It ignores time and potions. NaN if either lacks HP or a figure.
double edgeOf(double dealt, double taken, double ownHp, double otherHp);

/// A cell is NaN where the attacker lacks the attack, or the hit cannot be computed.
struct Matrix {
    /// By whole fights, `first` and `cast` are both the damage a second.
    struct Cell {
        double first = NAN; ///< the mean of the first hit
        double cast = NAN;
        double healed = 0; ///< this and the next as in Pressure
        double reflected = 0;
        double onMonster = NAN; ///< the seconds to kill one, net of what it regains
    };

    const RuleSet* rules = nullptr;
    MatchupRequest request;
    std::vector<Character> characters;
    std::vector<double> hp;
    std::vector<Cell> cells;       ///< a row for each attacker
    std::vector<Problem> problems; ///< the first of each row that has any; its place names the two

    std::size_t size() const { return characters.size(); }
    const Cell& at(std::size_t attacker, std::size_t target) const {
        return cells[attacker * size() + target];
    }
    bool byWholeFights() const { return request.attack == rotationAttack; }
    double edge(std::size_t own, std::size_t other) const;

    /// What the one needs to kill the other: attacks, or by whole fights seconds.
    double toKill(std::size_t own, std::size_t other) const;
};

struct MatrixRun {
    const Matrix* earlier = nullptr; ///< its cells serve again for unchanged characters
    std::atomic<std::size_t>* rowsDone = nullptr;
    Cancelled cancelled;
};

/// Of `request` it reads the attack (empty for each one's usual), the situation and the roll. It
/// uses every core. Refuses an unknown attack or situation; once cancelled, it is incomplete.
Matrix makeMatrix(const RuleSet& rules, std::vector<Character> characters,
                  const MatchupRequest& request, const MatrixRun& run = {});

/// `attacker` as `request` has it attack, with no target yet. Nothing if it lacks the attack.
std::optional<Matchup> attackBy(const RuleSet& rules, const Fighter& attacker,
                                const MatchupRequest& request);

} // namespace yunque
