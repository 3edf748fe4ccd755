// What the enumerations of item_proto.txt mean, whether it gives them by name or by number.
#pragma once

#include <QStringView>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yunque::importing {

struct GearKind {
    std::string_view slot; ///< empty for gear that the planner has no place for
    std::string_view type;
};

/// Nothing if it is not gear.
std::optional<GearKind> gearKindOf(QStringView type, QStringView subtype);

/// The classes that these flags do not forbid.
std::vector<std::string> wearersOf(QStringView antiFlags);

inline constexpr std::size_t metin2Classes = 4;

bool isNoBonus(QStringView bonus);

/// Empty for a bonus that is not understood.
std::string_view statOfBonus(QStringView bonus);

} // namespace yunque::importing
