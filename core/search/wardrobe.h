// A bag, sorted into the places where its items can be worn.
#pragma once

#include "core/search/search.h"

#include "core/search/rooms.h"
#include <limits>

namespace yunque::search {

/// An item's place in the bag.
using ItemIndex = std::uint32_t;

inline constexpr ItemIndex noItem = std::numeric_limits<ItemIndex>::max();

/// An item or `noItem` for each place. Ties are in the order of these lists.
using Outfit = std::vector<ItemIndex>;

/// Room for one item. A slot for two rings is two places.
struct Place {
    const SlotInfo* slot = nullptr;
    std::vector<ItemIndex> items; ///< ascending
    bool twin = false;            ///< its item comes later in the bag than the last place's
    bool mayRunOut = false;       ///< other places may take all of its items

    /// For a place of lines: that of the piece which they are counted on.
    std::optional<std::size_t> host;
};

/// A part of the search in which the items of each place differ in nothing but figures.
struct Layout {
    std::vector<std::vector<ItemIndex>> items; ///< by place; just `noItem` for an empty one
    std::vector<std::size_t> runOut; ///< places that are empty only if their items are all worn
};

/// The request must outlive it. Refuses an unknown set or slot.
struct Wardrobe {
    explicit Wardrobe(const SearchRequest& request);

    /// Every outfit is in exactly one of them.
    std::vector<Layout> layouts() const;

    std::vector<SetEntry> entriesOf(const Outfit& outfit) const;

    /// Adds a place of lines, after all those of pieces. Each choice is what so many lines add up
    /// to,
    /// the fewest first.
    struct Lines {
        int count = 0;
        std::vector<Line> lines;
    };
    void addLines(std::size_t host, std::vector<std::size_t> inRooms,
                  const std::vector<Lines>& choices);

    /// Whether its item is the later of two in one slot.
    bool isSecond(std::size_t place) const;

    const RuleSet& rules;
    std::vector<Item> bag; ///< what is worn comes first
    Build bare;            ///< with the set's bonuses and buffs, and no item
    std::vector<Place> places;
    std::vector<std::vector<Source>> sources; ///< by item
    std::vector<Flag> flags;
    Rooms rooms;
    std::vector<int> lineCounts; ///< by item, once there are places of lines
};

/// How many outfits the layout holds; a few too many if items fit several slots.
double combinationsIn(const Wardrobe& wardrobe, const Layout& layout);

} // namespace yunque::search
