// JSON in few bytes, for share codes. The layout never changes; docs/guild-table.md gives it.
#pragma once

#include "core/model/json.h"

#include <QStringList>

#include <optional>

namespace yunque {

/// Equal values give equal bytes.
QByteArray packJson(const Json& value);

/// Nothing for bytes that packJson did not write, or that stand for an absurd amount of JSON.
std::optional<Json> unpackJson(const QByteArray& bytes);

/// The texts that are packed as a number from their first use on.
QStringList packedWords();

} // namespace yunque
