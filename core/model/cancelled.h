// How long work learns that its result is no longer wanted.
#pragma once

#include <functional>

namespace yunque {

/// Asked between the parts of the work. An empty one never says yes.
using Cancelled = std::function<bool()>;

inline bool isCancelled(const Cancelled& cancelled) {
    return cancelled && cancelled();
}

} // namespace yunque
