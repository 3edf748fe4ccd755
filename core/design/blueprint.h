// One worn set with its lines taken off, and the options that could go in their place.
#pragma once

#include "core/design/ideal.h"
#include "core/search/wardrobe_search.h"

namespace yunque {

class Blueprint {
public:
    /// `wearer` has one set. The request must outlive it.
    Blueprint(const IdealRequest& request, Character wearer);

    const SearchRequest& searchRequest() const { return m_search; }
    const search::Wardrobe& wardrobe() const { return *m_wardrobe; }

    /// Lines stay on the pieces that have them, where that can be.
    Character dressedIn(const search::Outfit& outfit) const;

private:
    /// Room for one kind of line on one piece.
    struct Room {
        std::size_t item = 0;
        const LineKind* kind = nullptr;
        int size = 0;
        std::vector<const LineOption*> options;
        std::vector<const LineOption*> harmless; ///< those that change no score
    };

    /// One option, or those of one family, and the rooms that take it.
    struct Choice {
        const LineKind* kind = nullptr;
        std::vector<const LineOption*> options;
        std::vector<std::size_t> rooms;
        std::vector<std::vector<const LineOption*>> picks; ///< what each of its items stands for
    };

    void strip(std::size_t item, const LineKind& kind);
    std::vector<Line> linesFor(const LineKind& kind, const LineOption& option,
                               const Item& item) const;
    std::vector<Choice> choicesOf(bool byFamily) const;
    void lay(std::vector<Choice> choices, bool everyCount);
    void dropWhatDoesNotCount();
    std::vector<const LineOption*> wornIn(const Room& room) const;
    void fillUp(const Room& room, std::vector<const LineOption*>& chosen) const;

    const IdealRequest& m_request;
    const GameInfo& m_game;
    Character m_worn;
    SearchRequest m_search;
    std::vector<Room> m_rooms;
    std::vector<Choice> m_choices; ///< one for each of the wardrobe's last places
    std::optional<search::Wardrobe> m_wardrobe;
};

} // namespace yunque
