// What servers call the columns of MU's item files, as headings or as attributes.
#pragma once

#include <QString>

#include <map>
#include <optional>

namespace yunque::importing {

enum class MuColumn {
    Index,
    Slot,
    Width,
    Name,
    TwoHanded,
    DropLevel,
    DamageMin,
    DamageMax,
    MagicPower,
    Defense,
    DefenseRate,

    // In the files' order.
    Wizard,
    Knight,
    Elf,
    Gladiator,
    Lord,
    Summoner,
    Fighter,
};

/// Whatever its case and punctuation. Nothing for a column that the planner does not use.
std::optional<MuColumn> muColumnNamed(QStringView heading);

/// The commonest of its names.
QString nameOf(MuColumn column);

// The groups that the files sort items into.
inline constexpr int bowGroup = 4;
inline constexpr int staffGroup = 5;
inline constexpr int shieldGroup = 6;
inline constexpr int helmGroup = 7;
inline constexpr int wingGroup = 12;
inline constexpr int petGroup = 13;
inline constexpr int lastGroup = 15;

struct MuRow {
    qint64 line = 0;
    int group = 0;
    std::map<MuColumn, QString> fields;

    /// Nothing if the row lacks the column. Throws BadFile if it holds no whole number.
    std::optional<int> number(MuColumn column) const;
};

} // namespace yunque::importing
