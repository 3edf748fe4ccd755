// Where the rows of Item.txt keep what, which differs from season to season.
#pragma once

#include "app/io/catalog/mu_columns.h"

#include <QStringList>

#include <span>
#include <vector>

namespace yunque::importing {

struct MuSection {
    struct Record {
        qint64 line = 0;
        QStringList fields;
        qsizetype name = 0; ///< the place of the field in double quotes

        qsizetype afterName() const { return fields.size() - name - 1; }
    };

    int group = 0;
    QStringList comments;     ///< those above its first row, among which may be its headings
    std::vector<Record> rows; ///< those that are worn
};

/// The places of a row's fields.
using MuLayout = std::map<MuColumn, qsizetype>;

/// One for each section: by its headings, or else the only known layout that fits the whole file.
/// Throws BadFile if there is none or several.
std::vector<MuLayout> findLayouts(std::span<const MuSection> sections);

} // namespace yunque::importing
