// Ideal sets and reroll odds in words. A pair of bounds shows only the digits that they share.
#pragma once

#include "app/text/item_text.h"
#include "core/design/next_steps.h"
#include "core/math/interval.h"
#include <QCoreApplication>

namespace yunque {

class DesignText {
    Q_DECLARE_TR_FUNCTIONS(DesignText)

public:
    /// "Helmet: swap Fire resistance 15 % for Strong against humans 10 %".
    static QString step(const GameInfo& game, const Glossary& words, const Character& owner,
                        const NextStep& step);

    /// "12 %", or "12–13 %" where the bounds part.
    static QString chance(Interval bounds);

    /// The changes that succeed with that probability: "409", "400–410" or "never".
    static QString changes(Interval chance, double surety);

    /// Over `score`: "+4 %", or "+3 to +5 %".
    static QString gain(Interval expected, double score);
};

} // namespace yunque
