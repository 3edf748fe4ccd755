#include "app/io/catalog/mu_text.h"

#include "app/io/catalog/mu_items.h"

#include <QRegularExpression>

namespace yunque::importing {
namespace {

constexpr qsizetype fewestClasses = 6;
constexpr qsizetype nameColumn = 8;

/// Up to a comment. A name keeps its quotes.
QStringList fieldsOf(const TextLine& line) {
    static const QRegularExpression field(R"re("[^"]*"|//.*|(?:(?!//)[^\s"])+)re",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QStringList fields;
    for (const QRegularExpressionMatch& match : field.globalMatch(line.text.toString())) {
        if (!match.capturedView().startsWith(u"//")) {
            fields << match.captured();
        }
    }
    return fields;
}

bool opensSection(const QStringList& fields) {
    return fields.size() == 1 && isNumber(fields.front());
}

bool closesSection(const QStringList& fields) {
    return fields.size() == 1 && fields.front().compare("end", Qt::CaseInsensitive) == 0;
}

/// -1 if there is none.
qsizetype nameAmong(const QStringList& fields) {
    const auto found =
        std::ranges::find_if(fields, [](const QString& field) { return field.startsWith('"'); });
    return found == fields.end() ? -1 : found - fields.begin();
}

/// How many fields come between the name and the classes.
qsizetype figureCount(int group) {
    if (group < shieldGroup) {
        return 14;
    }
    if (group < wingGroup) {
        return 11;
    }
    return group == wingGroup ? 9 : 10;
}

MuRow readRow(int group, const QStringList& fields, qint64 line) {
    MuRow row{.line = line, .group = group};
    if (group > petGroup || fields.value(1) == "*" || numberIn(fields.value(1), line) < 0) {
        return row;
    }
    const qsizetype name = nameAmong(fields);
    if (name < nameColumn) {
        throw BadFile(
            CatalogFile::tr("Line %1 lacks a name in double quotes after its first eight fields.")
                .arg(line));
    }
    const qsizetype firstClass = name + 1 + figureCount(group);
    if (fields.size() < firstClass + fewestClasses) {
        refuseShortRow(line, fields.size(), firstClass + fewestClasses);
    }

    const auto figure = [&](qsizetype place) { return numberIn(fields[name + 1 + place], line); };
    row.index = numberIn(fields[0], line);
    row.slot = numberIn(fields[1], line);
    row.name = fields[name].sliced(1).chopped(1);
    row.dropLevel = figure(0);
    if (group < shieldGroup) {
        // The file has no flag for it, but such weapons are the wide ones.
        row.twoHanded = numberIn(fields[3], line) >= 2;
        row.damageMin = figure(1);
        row.damageMax = figure(2);
        row.magicPower = figure(6);
    } else if (group <= wingGroup) {
        row.defense = figure(1);
        row.defenseRate = figure(2);
    }
    for (const QString& field : fields.mid(firstClass, fewestClasses + 1)) {
        row.wearers.push_back(numberIn(field, line) > 0);
    }
    return row;
}

} // namespace

bool isItemText(const QString& text) {
    const std::vector<TextLine> lines = linesOf(text, 40);
    const auto beginsItems = [](const TextLine& line, const TextLine& next) {
        return opensSection(fieldsOf(line)) && nameAmong(fieldsOf(next)) >= 0;
    };
    return std::ranges::adjacent_find(lines, beginsItems) != lines.end();
}

Catalog readItemText(const GameInfo& game, const QString& text) {
    const std::vector<TextLine> lines = linesOf(text);
    if (!closesSection(fieldsOf(lines.back()))) {
        refuseCutOff(lines.back().number);
    }

    MuItems items(game);
    int group = 0;
    bool open = false;
    for (const TextLine& line : lines) {
        const QStringList fields = fieldsOf(line);
        if (closesSection(fields)) {
            open = false;
        } else if (opensSection(fields) == open) {
            throw BadFile((open ? CatalogFile::tr("Line %1 opens a section before the “end” of "
                                                  "the one above.")
                                : CatalogFile::tr("Line %1 is outside any section."))
                              .arg(line.number));
        } else if (open) {
            items.add(readRow(group, fields, line.number));
        } else {
            group = numberIn(fields.front(), line.number);
            open = true;
        }
    }

    Catalog catalog = items.finish();
    if (group < lastGroup) {
        catalog.warnings << CatalogFile::tr("It ends at line %1 with section %2, where a whole "
                                            "file goes on to 15. It may be cut off.")
                                .arg(lines.back().number)
                                .arg(group);
    }
    return catalog;
}

} // namespace yunque::importing
