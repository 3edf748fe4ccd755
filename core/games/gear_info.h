// The part of a game's description that is about items.
#pragma once

#include "core/model/plan.h"

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace yunque {

/// An item's own figure or range, as its tooltip shows it.
struct FigureInfo {
    std::string id;
    std::string stat;
    std::string upTo;     ///< the top of a range
    std::string includes; ///< another stat of the item that the tooltip adds in…
    double times = 1;     ///< …this many times
};

struct SlotInfo {
    std::string id;
    std::size_t count = 1;
    std::vector<std::string> types;
    std::vector<FigureInfo> figures;
    bool inSets = false; ///< whether its items are pieces of an armour set
};

/// What an option adds to one stat.
struct OptionPart {
    std::string stat;
    std::vector<double> values; ///< ascending; by grade if the option has a name
    double perUpgrade = 0;      ///< more for each upgrade level of the item
};

/// Something that the game can put on an item. It takes one line for each of its parts.
struct LineOption {
    std::string source; ///< its id, if it has a name of its own: a stone, an affix
    std::vector<OptionPart> parts;
    int firstGrade = 0;
    bool anyBetween = false; ///< `values` are the ends of a range
    std::string family;      ///< an item holds one option of a family at most
    std::vector<std::string> slots;

    const std::string& stat() const { return parts.front().stat; }
    const std::vector<double>& values() const { return parts.front().values; }
    int lastGrade() const { return firstGrade + static_cast<int>(values().size()) - 1; }
};

/// Rolled bonuses (the empty id), stones and the like.
struct LineKind {
    enum class Style {
        Stats, ///< an item holds each stat once
        Named, ///< it holds each option once, and grades read +1, +2
        Tiers, ///< as Named, but they read I, II and are part of the name
        Ticks, ///< as Named, with so few options that all are listed
    };

    std::string id;
    Style style = Style::Stats;
    std::size_t most = 0; ///< 0 for any number of any lines
    std::vector<std::string> slots;
    std::vector<LineOption> options;

    /// Not empty for a kind that raises an item's built-in values: the percent at each count.
    std::vector<double> boosts;

    bool designed = false; ///< an ideal set chooses its lines
};

/// A stock item's range, by which the part that its tooltip hides can be told.
struct StockRange {
    std::string type;
    double low = 0;
    double high = 0;
    double included = 0; ///< the upgrade, which the tooltip adds to both ends
};

/// An item as the game hands it out.
struct StockItem {
    struct Level {
        std::string id; ///< the game's number for it at this upgrade
        StatValues stats;
    };

    std::string name; ///< empty for one that the game's words name, by its first level's id
    std::string slot;
    std::string type;
    std::string set;
    std::string outfit; ///< the pieces that are put on together; a set may have one for each class
    std::vector<std::string> classes; ///< empty for all
    std::vector<std::string> fits;
    std::vector<std::string> blocks;
    std::vector<Level> levels; ///< from +0 up; never empty
    int requiredLevel = 0;     ///< at +0; 0 if it is not known

    /// What it gains by holding any line of a kind.
    std::map<std::string, StatValues> withKind;

    const std::string& id() const { return levels.front().id; }
};

/// How the game rolls lines 1 to 5. Empty where it does not.
struct RollTables {
    std::map<std::string, std::vector<double>> actions; ///< the weight of each level
    std::map<std::string, double> weights;              ///< by stat
    std::map<std::string, std::vector<double>> values;  ///< by stat, then by level
};

} // namespace yunque
