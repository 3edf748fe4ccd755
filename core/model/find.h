// Look-ups in the short lists that plans and games are made of.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

namespace yunque {

/// The first element whose `member` equals `value`, or null.
template <class List, class Member, class Value>
auto* findBy(List& list, Member member, const Value& value) {
    const auto found = std::ranges::find(list, value, member);
    return found == list.end() ? nullptr : std::addressof(*found);
}

template <class List, class Value>
bool contains(const List& list, const Value& value) {
    return std::ranges::find(list, value) != list.end();
}

template <class List>
void append(List& list, const List& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// What a map holds for `key`, or `fallback`.
template <class Map>
typename Map::mapped_type valueOr(const Map& map, const typename Map::key_type& key,
                                  const typename Map::mapped_type& fallback = {}) {
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

template <class Map>
std::optional<typename Map::mapped_type> findValue(const Map& map,
                                                   const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <class Map>
void setOrErase(Map& map, const typename Map::key_type& key,
                const std::optional<typename Map::mapped_type>& value) {
    if (value) {
        map[key] = *value;
    } else {
        map.erase(key);
    }
}

} // namespace yunque
