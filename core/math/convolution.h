// The distribution of the sum of independent damages.
#pragma once

#include "core/math/distribution.h"

namespace yunque {

/// Refuses a sum that spans more than some millions of values. A wide one goes through an FFT,
/// whose error is about 10^-16 in each probability; its two ends are always there.
Distribution sumOf(const Distribution& first, const Distribution& second);

} // namespace yunque
