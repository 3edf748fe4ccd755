// What any JSON text must keep to before it is read. docs/limits.md gives the figures.
#pragma once

#include <cstddef>
#include <string_view>

namespace yunque {

inline constexpr std::size_t deepestJson = 64;
inline constexpr std::size_t mostJsonValues = 3'000'000;
inline constexpr std::size_t mostJsonEntries = 100'000; ///< of one list or object
inline constexpr std::size_t longestJsonText = 1'000'000;
inline constexpr std::size_t longestJsonKey = 2'000;

/// Throws a Refusal, with the line or the path, for bad syntax, a key given twice, or a text past
/// the limits above. It builds nothing, so a refusal costs little memory.
void checkJson(std::string_view text);

// Of UTF-8 text.
std::size_t charactersIn(std::string_view text);
inline bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

} // namespace yunque
