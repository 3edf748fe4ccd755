// What an officer keeps in a plan beside the characters.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace yunque {

/// The members of one import, as they were after it.
struct Snapshot {
    std::string date;                 ///< as 2026-12-25
    std::string source;               ///< the names of its files
    std::vector<std::string> members; ///< their ids
    /// Those members in the same order, compressed. app/io/roster/snapshots.h reads it.
    std::vector<std::string> packed;
    std::vector<std::string> columns; ///< the headings of the officer's own that it had

    bool operator==(const Snapshot&) const = default;
};

/// Requirement::stat, for a least level.
inline constexpr const char* levelRequirement = "level";

struct Requirement {
    std::string stat;
    std::string classId; ///< empty for every class
    double least = 0;    ///< the total without buffs, as the game's window shows it

    bool operator==(const Requirement&) const = default;
};

struct GuildRecords {
    /// The column id that the officer chose for a heading.
    std::map<std::string, std::string> headings;
    /// By column id: what to read in the place of a cell's text.
    std::map<std::string, std::map<std::string, std::string>> values;
    std::vector<Requirement> requirements;
    std::vector<Snapshot> history; ///< in the order of the imports

    bool operator==(const GuildRecords&) const = default;
};

} // namespace yunque
