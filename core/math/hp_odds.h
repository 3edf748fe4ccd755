// The chance of each amount of HP that a character may have left, as a fight goes on. Nothing is
// sampled; the error is that of floating point, under one part in 10^9.
#pragma once

#include "core/math/distribution.h"

#include <memory>

namespace yunque {

class HpOdds {
public:
    /// It starts whole; or dead, without any HP.
    explicit HpOdds(Whole most);
    HpOdds(const HpOdds&) = delete;
    HpOdds& operator=(const HpOdds&) = delete;
    ~HpOdds();

    /// Up to the most that it can have.
    void gain(Whole amount);

    /// At 0 or less it is dead, for good.
    void lose(Whole amount);

    /// An independent draw. `hit` must outlive this, which keeps its work on it for the next time.
    void lose(const Distribution& hit);

    /// Down to 1 at least.
    void drain(Whole amount);

    double dead() const { return m_chances.empty() ? 1 : std::min(m_dead, 1.0); }

    /// The dead count as 0.
    double mean() const;

private:
    class Transforms;

    Whole highest() const { return m_lowest + std::ssize(m_chances) - 1; }

    /// Takes out the chances of less HP than that, and returns their sum.
    double takeBelow(Whole hp);
    double takeAbove(Whole hp);

    void trimEnds();

    Whole m_most;
    Whole m_lowest;
    std::vector<double> m_chances{1}; ///< from m_lowest up; empty once it is surely dead
    double m_dead = 0;
    std::unique_ptr<Transforms> m_transforms;
};

} // namespace yunque
