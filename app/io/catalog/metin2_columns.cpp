#include "app/io/catalog/metin2_columns.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <utility>

namespace yunque::importing {
namespace {

/// Finds "ApplyType0", "APPLY_TYPE0" and "apply type 0" alike.
class Headings {
public:
    explicit Headings(const Cells& cells) {
        static const QRegularExpression noise("[^a-z0-9]");
        for (const QStringView cell : cells) {
            m_names << cell.toString().toLower().remove(noise);
        }
    }

    qsizetype find(const QStringList& names, qsizetype fallback = -1) const {
        for (const QString& name : names) {
            if (m_names.contains(name)) {
                return m_names.indexOf(name);
            }
        }
        return fallback;
    }

private:
    QStringList m_names;
};

ProtoColumns columnsUnder(const Headings& headings) {
    ProtoColumns at;
    at.vnum = headings.find({"vnum", "itemvnum"}, at.vnum);
    at.name = headings.find({"localename", "name", "itemname", "itemnamek"}, at.name);
    at.type = headings.find({"type", "itemtype"}, at.type);
    at.subtype = headings.find({"subtype", "itemsubtype"}, at.subtype);
    at.antiFlags = headings.find({"antiflag", "antiflags"}, at.antiFlags);
    at.refined = headings.find({"refinedvnum", "refinevnum", "refine"}, at.refined);

    constexpr int mostBonuses = 16;
    for (int count = 0; count <= mostBonuses; ++count) {
        const QString digit = QString::number(count);
        const qsizetype name = headings.find({"applytype" + digit, "addontype" + digit});
        if (name >= 0) {
            at.bonuses.push_back(
                {name, headings.find({"applyvalue" + digit, "addonvalue" + digit}, name + 1)});
        }
    }
    for (std::size_t index = 0; index < at.values.size(); ++index) {
        at.values.at(index) = headings.find({"value" + QString::number(index)});
    }
    return at;
}

bool namesBonus(QStringView cell) {
    return cell.startsWith(u"APPLY_", Qt::CaseInsensitive);
}

/// Servers add columns to the rows and forget the header, so it is checked against a row.
bool describes(const ProtoColumns& at, const Cells& row) {
    const auto holdsBonus = [&](const ProtoColumns::Bonus& bonus) {
        return namesBonus(row.value(bonus.name));
    };
    return !at.bonuses.empty() && std::ranges::min(at.values) >= 0 &&
           std::ranges::count_if(at.bonuses, holdsBonus) == std::ranges::count_if(row, namesBonus);
}

/// The values follow the last of `count` pairs.
void placeBonuses(ProtoColumns& at, qsizetype first, qsizetype count) {
    at.bonuses.clear();
    at.bonuses.reserve(static_cast<std::size_t>(count));
    for (qsizetype pair = 0; pair < count; ++pair) {
        at.bonuses.push_back({first + 2 * pair, first + 2 * pair + 1});
    }
    std::iota(at.values.begin(), at.values.end(), first + 2 * count);
}

} // namespace

Cells cellsOf(QStringView line) {
    Cells cells = line.split(u'\t');
    for (QStringView& cell : cells) {
        cell = cell.trimmed();
        if (cell.size() >= 2 && cell.startsWith(u'"') && cell.endsWith(u'"')) {
            cell = cell.sliced(1, cell.size() - 2).trimmed();
        }
    }
    while (!cells.isEmpty() && cells.back().isEmpty()) {
        cells.removeLast();
    }
    return cells;
}

std::optional<qint64> vnumIn(QStringView cell) {
    const std::optional<qint64> vnum = wholeIn(cell.left(cell.indexOf(u'~')));
    return vnum && std::in_range<quint32>(*vnum) ? vnum : std::nullopt;
}

qsizetype ProtoColumns::needed() const {
    qsizetype last = std::max({vnum, type, subtype, antiFlags, std::ranges::max(values)});
    for (const Bonus& bonus : bonuses) {
        last = std::max({last, bonus.name, bonus.value});
    }
    return last + 1;
}

ProtoColumns findColumns(const Cells& headings, const TextLine& firstRow) {
    const Cells row = cellsOf(firstRow.text);
    ProtoColumns at = columnsUnder(Headings(headings));
    if (describes(at, row)) {
        return at;
    }

    const auto first = std::ranges::find_if(row, namesBonus);
    if (first != row.end()) {
        placeBonuses(at, first - row.begin(), std::ranges::count_if(row, namesBonus));
    } else if (row.size() == 33) {
        placeBonuses(at, 18, 3);
    } else if (row.size() == 48) {
        placeBonuses(at, 19, 4);
    } else {
        throw BadFile(CatalogFile::tr("Line %1 has %2 columns, not the 33 or 48 of item_proto.txt, "
                                      "and no headings such as ApplyType0 and Value0 tell them "
                                      "apart.")
                          .arg(firstRow.number)
                          .arg(row.size()));
    }
    return at;
}

} // namespace yunque::importing
