#include "app/io/catalog/mu_xml.h"

#include "app/io/catalog/mu_items.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace yunque::importing {
namespace {

/// Servers' own parsers let through what XML forbids: "--" in a comment, a bare "&" in a name,
/// lines before the declaration. Every line keeps its number.
QString mended(const QString& text) {
    static const QRegularExpression aside(R"(<!--.*?-->|<\?.*?\?>)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression bareAmpersand(R"(&(?!(?:amp|lt|gt|quot|apos|#\w+);))");
    QString kept;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : aside.globalMatch(text)) {
        kept += QStringView(text).sliced(from, match.capturedStart() - from);
        kept += QString(match.capturedView().count(u'\n'), '\n');
        from = match.capturedEnd();
    }
    kept += QStringView(text).sliced(from);
    return kept.replace(bareAmpersand, "&amp;");
}

MuRow rowAt(const QXmlStreamReader& xml, int group) {
    MuRow row{.line = xml.lineNumber(), .group = group};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (const std::optional<MuColumn> column = muColumnNamed(attribute.name())) {
            row.fields.emplace(*column, attribute.value().trimmed().toString());
        }
    }
    return row;
}

bool isAt(const QXmlStreamReader& xml, QStringView element) {
    return xml.isStartElement() && xml.name().compare(element, Qt::CaseInsensitive) == 0;
}

} // namespace

bool isItemListXml(const QString& text) {
    return QStringView(text).trimmed().startsWith(u'<') &&
           text.contains("ItemList", Qt::CaseInsensitive);
}

Catalog readItemListXml(const GameInfo& game, const QString& text) {
    QXmlStreamReader xml(mended(text));
    MuItems items(game);
    std::optional<int> group;
    while (!xml.atEnd()) {
        xml.readNext();
        if (isAt(xml, u"Section") || isAt(xml, u"Category")) {
            group = rowAt(xml, 0).number(MuColumn::Index);
        } else if (isAt(xml, u"Item") && group) {
            items.add(rowAt(xml, *group));
        } else if (isAt(xml, u"Item")) {
            throw BadFile(CatalogFile::tr("Line %1 is outside any section.").arg(xml.lineNumber()));
        }
    }

    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        refuseCutOff(xml.lineNumber());
    }
    if (xml.hasError()) {
        throw BadFile(CatalogFile::tr("Line %1 is not valid XML. %2")
                          .arg(xml.lineNumber())
                          .arg(xml.errorString()));
    }
    return items.finish();
}

} // namespace yunque::importing
