#include "app/io/catalog/metin2_names.h"

#include "app/io/catalog/metin2_columns.h"

#include <algorithm>

namespace yunque::importing {

namespace {

/// The number first, whichever of the two columns has it.
Cells numberAndName(const TextLine& line) {
    Cells cells = cellsOf(line.text);
    if (cells.size() == 2 && !vnumIn(cells[0]) && vnumIn(cells[1])) {
        std::swap(cells[0], cells[1]);
    }
    return cells;
}

} // namespace

bool isItemNames(const QString& text) {
    return std::ranges::any_of(linesOf(text, 5), [](const TextLine& line) {
        const Cells cells = numberAndName(line);
        return cells.size() >= 2 && cells.size() <= 4 && vnumIn(cells[0]) && !isNumber(cells[1]);
    });
}

ItemNames readItemNames(const QString& text, QStringList* warnings) {
    if (!isItemNames(text)) {
        throw BadFile(CatalogFile::tr("From line 1 on, it is not Metin2's item_names.txt, which "
                                      "has a number, a tab and a name on each line."));
    }
    ItemNames names;
    QStringList unread;
    const std::vector<TextLine> lines = linesOf(text);
    for (const TextLine& line : lines) {
        const Cells cells = numberAndName(line);
        const std::optional<qint64> vnum = vnumIn(cells.value(0));
        if (vnum && !cells.value(1).isEmpty()) {
            names.emplace(*vnum, cells[1].toString());
        } else if (!vnum && !cells.isEmpty() && &line != &lines.front()) {
            unread << QString::number(line.number);
        }
    }
    if (warnings != nullptr && !unread.isEmpty()) {
        *warnings << CatalogFile::tr(
                         "Lines of the file of names left out, as they have no number: %1.")
                         .arg(firstFew(unread));
    }
    return names;
}

LeveledName splitLevel(const QString& name) {
    const qsizetype plus = name.lastIndexOf('+');
    bool valid = false;
    const std::size_t level = QStringView(name).mid(plus + 1).toUInt(&valid);
    return plus >= 0 && valid ? LeveledName{name.first(plus).trimmed(), level} : LeveledName{name};
}

bool isGarbled(const QString& name) {
    const auto isSuspect = [](QChar one) {
        return one.unicode() >= 0x80 && one.script() <= QChar::Script_Latin;
    };
    const auto isPlainLetter = [](QChar one) { return one.unicode() < 0x80 && one.isLetter(); };

    // Two accented letters may meet, as in "Poção", but hardly an accented letter and a sign.
    const auto isOddPair = [&](QChar first, QChar second) {
        return isSuspect(first) && isSuspect(second) && !(first.isLetter() && second.isLetter());
    };
    return std::ranges::count_if(name, isSuspect) > std::ranges::count_if(name, isPlainLetter) ||
           std::ranges::adjacent_find(name, isOddPair) != name.end();
}

} // namespace yunque::importing
