#include "app/io/catalog/mu_text.h"

#include "app/io/catalog/mu_items.h"
#include "app/io/catalog/mu_layout.h"

#include <QRegularExpression>

#include <algorithm>

namespace yunque::importing {
namespace {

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

/// Those between two lines of the text, without their slashes.
QStringList commentsBetween(QStringView above, QStringView below) {
    static const QRegularExpression comment(R"((?://|#)[/#\s]*(.*))");
    QStringList comments;
    for (const QStringView line : QStringView(above.data(), below.data()).split(u'\n')) {
        if (const QRegularExpressionMatch match = comment.match(line.toString());
            match.hasMatch()) {
            comments << match.captured(1);
        }
    }
    return comments;
}

void addRow(MuSection& section, MuItems& items, QStringList fields, qint64 line) {
    const qsizetype name = nameAmong(fields);
    if (section.group > petGroup || fields.value(1) == "*" || fields.value(1).toInt() < 0) {
        items.addUnworn();
        return;
    }
    if (name < 0) {
        throw BadFile(CatalogFile::tr("Line %1 lacks a name in double quotes.").arg(line));
    }
    fields[name] = fields[name].sliced(1).chopped(1);
    section.rows.push_back({line, std::move(fields), name});

    const MuSection::Record& first = section.rows.front();
    const MuSection::Record& row = section.rows.back();
    if (row.fields.size() != first.fields.size() || row.name != first.name) {
        throw BadFile(CatalogFile::tr("Lines %1 and %2 of one section differ in their columns: "
                                      "they have %3 and %4.")
                          .arg(first.line)
                          .arg(line)
                          .arg(first.fields.size())
                          .arg(row.fields.size()));
    }
}

std::vector<MuSection> sectionsOf(const QString& text, std::span<const TextLine> lines,
                                  MuItems& items) {
    std::vector<MuSection> sections;
    QStringView lastEnd = text;
    bool open = false;
    bool anyRow = false;
    for (const TextLine& line : lines) {
        QStringList fields = fieldsOf(line);
        if (closesSection(fields)) {
            open = false;
            lastEnd = line.text;
        } else if (opensSection(fields) == open) {
            throw BadFile((open ? CatalogFile::tr("Line %1 opens a section before the “end” of "
                                                  "the one above.")
                                : CatalogFile::tr("Line %1 is outside any section."))
                              .arg(line.number));
        } else if (!open) {
            sections.push_back({.group = numberIn(fields.front(), line.number)});
            open = true;
            anyRow = false;
        } else {
            if (!std::exchange(anyRow, true)) {
                sections.back().comments = commentsBetween(lastEnd, line.text);
            }
            addRow(sections.back(), items, std::move(fields), line.number);
        }
    }
    return sections;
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
    const std::vector<MuSection> sections = sectionsOf(text, lines, items);
    const std::vector<MuLayout> layouts = findLayouts(sections);
    for (std::size_t index = 0; index < sections.size(); ++index) {
        for (const MuSection::Record& fields : sections[index].rows) {
            MuRow row{.line = fields.line, .group = sections[index].group};
            for (const auto& [column, place] : layouts[index]) {
                row.fields[column] = fields.fields[place];
            }
            items.add(row);
        }
    }

    Catalog catalog = items.finish();
    const int group = sections.back().group;
    if (group < lastGroup) {
        catalog.warnings << CatalogFile::tr("It ends at line %1 with section %2, where a whole "
                                            "file goes on to 15. It may be cut off.")
                                .arg(lines.back().number)
                                .arg(group);
    }
    return catalog;
}

} // namespace yunque::importing
