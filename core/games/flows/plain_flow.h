// The flow (see flow.h) for an amount that is not rolled, such as a tick of poison: steps alone.
#pragma once

#include "core/games/flows/flow.h"
#include "core/math/expr.h"

namespace yunque {

inline Expr settled(const Expr& result) {
    return max(0, result);
}

/// Over Whole or Expr.
template <class Number>
class PlainFlow {
public:
    explicit PlainFlow(const Number& start) : m_value(settled(start)) {}

    template <class Change>
    void step(const Label& label, const Change& change) {
        if (!label.idle) {
            m_value = settled(change(m_value));
        }
    }

    const Number& value() const { return m_value; }

private:
    Number m_value;
};

} // namespace yunque
