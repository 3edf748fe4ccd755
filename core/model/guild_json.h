// A plan's "guild_records" key.
#pragma once

#include "core/model/guild_records.h"
#include "core/model/json.h"

namespace yunque {

GuildRecords readGuildRecords(const JsonNode& node);
Json writeGuildRecords(const GuildRecords& records);

} // namespace yunque
