// For a set whose lines are being designed. A place stands for one option, and its items for how
// many pieces carry it, since the score does not care which. Each piece has so much room for each
// kind of line, and takes an option once.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace yunque::search {

struct Rooms {
    std::vector<int> sizes;
    std::vector<std::vector<std::size_t>> ofPlace; ///< the rooms that take it, the preferred first
};

/// Options put into rooms, a line at a time. Earlier lines move to make way for a later one.
class Lodging {
public:
    /// `rooms` must outlive it.
    explicit Lodging(const Rooms& rooms)
        : m_rooms(rooms), m_guests(rooms.sizes.size()), m_tried(rooms.sizes.size()) {}

    /// False if there is no way to fit one more line of that place.
    bool add(std::size_t place);

    /// Only if that room is free for it.
    bool addTo(std::size_t room, std::size_t place);

    /// After `add` has failed: whether this room is among the full ones that stood in its way.
    bool stoodInTheWay(std::size_t room) const { return m_tried[room] != 0; }

    std::span<const std::size_t> placesIn(std::size_t room) const { return m_guests[room]; }

private:
    bool lodge(std::size_t place);

    const Rooms& m_rooms;
    std::vector<std::vector<std::size_t>> m_guests;
    std::vector<char> m_tried;
};

} // namespace yunque::search
