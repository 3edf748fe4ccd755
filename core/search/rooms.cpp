#include "core/search/rooms.h"

#include "core/model/find.h"
#include <algorithm>

namespace yunque::search {

bool Lodging::add(std::size_t place) {
    std::ranges::fill(m_tried, 0);
    return lodge(place);
}

bool Lodging::addTo(std::size_t room, std::size_t place) {
    if (std::ssize(m_guests[room]) >= m_rooms.sizes[room] || contains(m_guests[room], place)) {
        return false;
    }
    m_guests[room].push_back(place);
    return true;
}

bool Lodging::lodge(std::size_t place) {
    const std::vector<std::size_t>& rooms = m_rooms.ofPlace[place];
    if (std::ranges::any_of(rooms, [&](std::size_t room) { return addTo(room, place); })) {
        return true;
    }
    for (const std::size_t room : rooms) {
        if (m_tried[room] != 0 || contains(m_guests[room], place)) {
            continue;
        }
        m_tried[room] = 1;
        for (std::size_t& guest : m_guests[room]) {
            if (lodge(guest)) {
                guest = place;
                return true;
            }
        }
    }
    return false;
}

} // namespace yunque::search
