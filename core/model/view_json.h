// A plan's "view" key.
#pragma once

#include "core/model/json.h"
#include "core/model/view.h"

namespace yunque {

View readView(const JsonNode& node);
Json writeView(const View& view);

} // namespace yunque
