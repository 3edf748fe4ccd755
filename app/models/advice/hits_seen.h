// Reads the hits that a player has typed. A comma may part two hits or mark thousands.
#pragma once

#include "core/math/distribution.h"

#include <QCoreApplication>

#include <tl/expected.hpp>

namespace yunque {

class HitsSeen {
    Q_DECLARE_TR_FUNCTIONS(HitsSeen)

public:
    /// The two readings of "272,310" are a thousand times apart, so the size of the `usual` hit
    /// tells them apart. Where it does not, the text is refused. A failure is a sentence.
    static tl::expected<std::vector<Whole>, QString> read(const QString& text,
                                                          const Summary& usual);
};

} // namespace yunque
