// Where item_proto.txt keeps what, which differs from server to server.
#pragma once

#include "app/io/catalog/reading.h"

#include <array>

namespace yunque::importing {

using Cells = QList<QStringView>;

/// Without blanks or a spreadsheet's quotes around them, and without the empty ones at the end.
Cells cellsOf(QStringView line);

/// The number in "299", or the first of "110000~110099".
std::optional<qint64> vnumIn(QStringView cell);

struct ProtoColumns {
    struct Bonus {
        qsizetype name = 0;
        qsizetype value = 0;
    };

    qsizetype vnum = 0;
    qsizetype name = 1;
    qsizetype type = 2;
    qsizetype subtype = 3;
    qsizetype antiFlags = 5;
    qsizetype refined = 11;
    std::vector<Bonus> bonuses;
    std::array<qsizetype, 6> values{};

    /// How many cells a row must have.
    qsizetype needed() const;
};

/// By the headings, of which there may be none; else by the row's APPLY_ names; else by its length.
ProtoColumns findColumns(const Cells& headings, const TextLine& firstRow);

} // namespace yunque::importing
