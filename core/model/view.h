// What the user was asking of a plan. No result of the command line depends on it.
#pragma once

#include "core/model/flag.h"
#include "core/yunque.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yunque {

using api::MatchupRequest;
using api::Roll;

/// The keys of a JSON object that this version does not read, as JSON text, kept for the next save.
using OtherKeys = std::string;

/// Character::id, which a rename leaves alone.
using CharacterId = std::string;

/// What is empty has not been chosen, and takes its default.
struct View {
    struct Chart {
        int place = 0; ///< from the left
        Side side = Side::Target;
        std::string stat;

        bool operator==(const Chart&) const = default;
    };

    struct ComboStep {
        std::string attack;
        int times = 1;

        bool operator==(const ComboStep&) const = default;
    };

    struct OneHit {
        std::string attack; ///< while the matchup is a whole fight
        Roll roll = Roll::Mid;
        std::vector<std::string> chances; ///< those that come up in its steps
        std::optional<int> killWithin;
        bool idleSteps = false; ///< whether the steps that change nothing are listed

        bool operator==(const OneHit&) const = default;
    };

    struct Entrant {
        CharacterId character;
        std::string set; ///< empty for a character without sets

        bool operator==(const Entrant&) const = default;
    };

    struct Compare {
        Side side = Side::Attacker;
        std::optional<std::vector<Entrant>> ticked;

        bool operator==(const Compare&) const = default;
    };

    struct Search {
        int top = 10;
        std::map<std::string, double> atLeast;
        std::vector<std::string> lockedSlots;
        std::vector<CharacterId> otherRivals;

        bool operator==(const Search&) const = default;
    };

    struct Ideal {
        int modesty = 0;              ///< how many steps below its top value a line is taken
        std::optional<int> linesEach; ///< where the player says how many a piece has
        bool ordinaryOnly = false;
        std::map<std::string, double> atLeast;
        std::map<std::string, double> weaponPair; ///< in the place of the worn weapon's
        std::vector<std::string> lockedSlots;
        std::vector<std::string> lockedLines; ///< as "slot/kind/stat"

        bool operator==(const Ideal&) const = default;
    };

    struct Reroll {
        std::string slot;
        std::string action;
        std::map<std::string, double> wanted;

        bool operator==(const Reroll&) const = default;
    };

    struct Hunt {
        CharacterId boss;
        std::vector<CharacterId> absent;

        bool operator==(const Hunt&) const = default;
    };

    enum class PreyKind { All, Monsters, Stones, Bosses };

    /// A stat and a total as the game shows them, before and after points are added.
    struct Readings {
        std::string rule; ///< the path of the server rule that they measure
        std::optional<double> stat;
        std::optional<double> total;
        std::optional<double> laterStat;
        std::optional<double> laterTotal;

        bool operator==(const Readings&) const = default;
    };

    struct Unknown {
        std::string stat;
        std::int64_t from = 0;
        std::int64_t to = 0;
        std::int64_t step = 1;

        bool operator==(const Unknown&) const = default;
    };

    struct ReadRival {
        Side side = Side::Target;
        std::vector<std::int64_t> hits;
        std::vector<Unknown> unknowns;

        bool operator==(const ReadRival&) const = default;
    };

    struct Guild {
        CharacterId rival;
        std::string attack;
        std::string shading;
        std::string measure;
        CharacterId first;
        CharacterId second;

        // Teams. An empty one is everyone.
        std::optional<std::string> rows;
        std::optional<std::string> columns;
        std::optional<std::string> ours;
        std::optional<std::string> theirs;
        std::string rankedAgainst;                     ///< a team; empty for the typical rivals
        std::optional<int> since;                      ///< a place in the history
        CharacterId followed;                          ///< whose progress is drawn
        std::optional<std::string> comingColumn;       ///< the own column that says who is coming
        std::map<CharacterId, bool> coming;            ///< the officer's word, over that column's
        std::map<CharacterId, CharacterId> fixedPairs; ///< one of theirs for one of ours

        bool operator==(const Guild&) const = default;
    };

    MatchupRequest matchup;
    Side edited = Side::Attacker;
    std::string goal;
    bool everyone = false; ///< advice is against the typical rivals, and not the matchup's
    bool potions = true;
    std::vector<Chart> charts;
    int largeChart = 0; ///< the place of the one that is drawn large
    std::map<CharacterId, std::vector<ComboStep>> combos;
    OneHit oneHit;
    Compare compare;
    Search search;
    Ideal ideal;
    Reroll reroll;
    Hunt hunt;
    PreyKind farming = PreyKind::All;
    int optionPieces = 0; ///< how many pieces an option is tried on in detail; 0 for all
    Readings readings;
    ReadRival readRival;
    Guild guild;
    OtherKeys otherKeys;

    bool operator==(const View&) const = default;
};

} // namespace yunque
