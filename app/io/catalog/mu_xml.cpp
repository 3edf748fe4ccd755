#include "app/io/catalog/mu_xml.h"

#include "app/io/catalog/mu_items.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <array>

namespace yunque::importing {
namespace {

constexpr std::array classAttributes{"DarkWizard", "DarkKnight", "FairyElf",   "MagicGladiator",
                                     "DarkLord",   "Summoner",   "RageFighter"};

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

/// An element's attributes, whose names may come in any case.
class Attributes {
public:
    explicit Attributes(const QXmlStreamReader& xml)
        : m_all(xml.attributes()), m_line(xml.lineNumber()) {}

    std::optional<QStringView> text(const char* name) const {
        const QLatin1String wanted(name);
        for (const QXmlStreamAttribute& attribute : m_all) {
            if (attribute.name().size() == wanted.size() &&
                attribute.name().compare(wanted, Qt::CaseInsensitive) == 0) {
                return attribute.value().trimmed();
            }
        }
        return std::nullopt;
    }

    std::optional<int> number(const char* name) const {
        const auto found = text(name);
        return found ? std::optional(numberIn(*found, m_line)) : std::nullopt;
    }

    int required(const char* name) const {
        if (const auto found = number(name)) {
            return *found;
        }
        throw BadFile(CatalogFile::tr("Line %1 lacks the attribute %2.").arg(m_line).arg(name));
    }

private:
    QXmlStreamAttributes m_all;
    qint64 m_line;
};

MuRow readRow(int group, const QXmlStreamReader& xml) {
    const Attributes item(xml);
    MuRow row{.line = xml.lineNumber(), .group = group};
    if (group > petGroup || item.text("Slot") == u"*" || item.required("Slot") < 0) {
        return row;
    }

    row.index = item.required("Index");
    row.slot = item.required("Slot");
    row.name = item.text("Name").value_or(QStringView()).toString();
    row.twoHanded = item.number("TwoHand").value_or(item.number("Width") >= 2 ? 1 : 0) != 0;
    row.dropLevel = item.number("DropLevel").value_or(0);
    row.damageMin = item.number("DamageMin").value_or(0);
    row.damageMax = item.number("DamageMax").value_or(0);
    row.magicPower = item.number("MagicPower").value_or(0);
    row.defense = item.number("Defense");
    row.defenseRate = item.number("SuccessfulBlocking").value_or(0);
    for (std::size_t index = 0; index < classAttributes.size(); ++index) {
        if (const auto evolution = item.number(classAttributes.at(index))) {
            row.wearers.resize(index + 1);
            row.wearers.back() = *evolution > 0;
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
        if (isAt(xml, u"Section")) {
            group = Attributes(xml).required("Index");
        } else if (isAt(xml, u"Item") && group) {
            items.add(readRow(*group, xml));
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
