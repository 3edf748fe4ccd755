#include "app/io/roster/cells/heading_index.h"

#include "app/text/game_resources.h"
#include "app/text/language.h"
#include "app/text/strings.h"

#include <QRegularExpression>

namespace yunque {
namespace {

enum Rank { Listed, Named, NamedWithoutPercent, OfSkill };

} // namespace

HeadingIndex::HeadingIndex(const TableContext& context)
    : m_context(context), m_filler(context.table.list("filler")),
      m_sameWord(context.table["same_word"].toObject()) {
    const TableWords& table = context.table;
    const QJsonObject ambiguous = table["ambiguous"].toObject();
    for (const QString& heading : ambiguous.keys()) {
        for (const QString& id : textsIn(ambiguous[heading])) {
            add(heading, id, Listed);
        }
    }

    for (const MemberColumn& column : context.columns) {
        const QString family = familyOf(column.id);
        const std::string subject = subjectOf(column.id);
        add(column.id, column.id, Named);
        add(column.heading, column.id, OfSkill);
        for (const QString& heading : table.headings(column.id)) {
            add(heading, column.id, Listed);
        }

        if (family == "stat") {
            for (QString name : table.names(family, subject) + QStringList{qs(subject)}) {
                add(name, column.id, Named);
                add(name.remove('%'), column.id, NamedWithoutPercent);
            }
        } else if (family == "skill") {
            for (const QString& name :
                 table.names(context.kindOfSkill(subject), subject) + QStringList{qs(subject)}) {
                add(name, column.id, OfSkill);
                for (const QString& language : languageCodes()) {
                    add(table["skill_level"][language].toString().arg(name), column.id, OfSkill);
                }
            }
        }
    }
}

QStringList HeadingIndex::find(const QString& heading) const {
    const QString text = heading.trimmed();

    // An id is taken at its word, unless it is also what people call a total: "hp".
    const QString id = "stat/" + (text.contains('_') ? text.toLower() : text);
    if (m_context.column(id) != nullptr && m_context.table["read_as_total"][text].isUndefined()) {
        return {id};
    }

    QStringList ids = lookUp(text);
    if (!ids.isEmpty() || !text.contains('%')) {
        return ids;
    }
    for (const QString& plain : lookUp(QString(text).remove('%'))) {
        if (const QString percent = m_context.table.withPercent(plain); percent != plain) {
            return {percent};
        }
        ids << plain;
    }
    return ids;
}

void HeadingIndex::add(const QString& heading, const QString& columnId, int rank) {
    m_tight.add(tightKey(heading), columnId, rank);
    m_loose.add(looseKey(heading), columnId, rank);
}

QString HeadingIndex::looseKey(const QString& heading) const {
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    QStringList words;
    for (const QString& word : folded(heading).split(gap, Qt::SkipEmptyParts)) {
        const QString same = m_sameWord[word].toString(word);
        if (!m_filler.contains(same)) {
            words << (same.size() > 3 && same.endsWith('s') ? same.chopped(1) : same);
        }
    }
    words.sort();
    return words.join(' ') + (heading.contains('%') ? "%" : "");
}

QStringList HeadingIndex::lookUp(const QString& heading) const {
    const QStringList ids = m_tight.find(tightKey(heading));
    return ids.isEmpty() ? m_loose.find(looseKey(heading)) : ids;
}

} // namespace yunque
