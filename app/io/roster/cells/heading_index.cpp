#include "app/io/roster/cells/heading_index.h"

#include "app/text/strings.h"
#include <QRegularExpression>

namespace yunque {
namespace {

enum Rank { Listed, Named, NamedWithoutPercent, OfSkill, Termed, TermedWithoutPercent };

} // namespace

HeadingIndex::HeadingIndex(const TableContext& context)
    : m_context(context), m_vocabulary(context.table.vocabulary()) {
    for (const QString& word : m_vocabulary.terms("question_words")) {
        m_questionWords << folded(word);
    }
    for (const QString& word : m_vocabulary.terms("owner_words")) {
        m_ownerWords << folded(word);
    }
    for (const std::string& heading : m_vocabulary.ids("ambiguous")) {
        for (const QString& id : m_vocabulary.terms("ambiguous", heading)) {
            add(qs(heading), id, Listed);
        }
    }

    for (const MemberColumn& column : context.columns) {
        add(column.id, column.id, Named);
        add(column.heading, column.id, OfSkill);
        for (const QString& heading : context.table.headings(column.id)) {
            add(heading, column.id, Listed);
        }

        if (column.kind == ColumnKind::Total) {
            addStat(column.id, column.subject);
        } else if (column.kind == ColumnKind::Skill) {
            const std::string& skill = column.subject;
            for (const QString& name :
                 context.table.names(context.kindOfSkill(skill), skill) + QStringList{qs(skill)}) {
                add(name, column.id, OfSkill);
                for (const QString& pattern : m_vocabulary.terms("skill_level")) {
                    add(pattern.arg(name), column.id, OfSkill);
                }
            }
        }
    }
}

QStringList HeadingIndex::find(const QString& heading) const {
    const QString text = heading.normalized(QString::NormalizationForm_KC).trimmed();

    // An id is taken at its word, unless it is also what people call a total: "hp".
    const QString id = "stat/" + (text.contains('_') ? text.toLower() : text);
    if (m_context.column(id) != nullptr && m_context.table.value("read_as_total", text).isEmpty()) {
        return {id};
    }

    QStringList ids = lookUp(text);
    // A form numbers its questions, and adds hints such as "(without buffs)".
    static const QRegularExpression aside(R"(^\d+[.)]\s+|\([^()%]*\)|(?<=\?)[^%]+$)");
    if (const QString plain = QString(text).remove(aside); ids.isEmpty() && plain != text) {
        return find(plain);
    }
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
    // A term spelled out exactly still yields to a heading that is only put another way.
    if (rank < Termed) {
        m_tight.add(tightKey(heading), columnId, rank);
    }
    m_loose.add(looseKey(heading), columnId, rank);
}

void HeadingIndex::addStat(const QString& columnId, const std::string& stat) {
    for (QString name : m_vocabulary.names("stat", stat) + QStringList{qs(stat)}) {
        add(name, columnId, Named);
        add(name.remove('%'), columnId, NamedWithoutPercent);
    }

    const bool flat = m_context.game.stat(stat).unit == Unit::Flat;
    for (QString term : m_vocabulary.terms("stat", stat)) {
        if (!term.contains('#')) {
            add(flat ? term : term + '%', columnId, Termed);
            add(term.remove('%'), columnId, TermedWithoutPercent);
        }
    }
}

QString HeadingIndex::looseKey(const QString& heading) const {
    return m_vocabulary.key(heading) + (heading.contains('%') ? "%" : "");
}

QStringList HeadingIndex::lookUp(const QString& heading) const {
    QStringList ids = m_tight.find(tightKey(heading));
    if (ids.isEmpty()) {
        ids = m_loose.find(looseKey(heading));
    }
    // "What is your character?" asks for the name, and "What level is your character?" does not.
    QStringList subject = wordsIn(QString(heading).remove('\'').remove(u'\u2019'));
    for (const QSet<QString>* skipped : {&m_questionWords, &m_ownerWords}) {
        if (ids.isEmpty()) {
            subject.removeIf([&](const QString& word) { return skipped->contains(word); });
            ids = m_loose.find(looseKey(subject.join(' ') + (heading.contains('%') ? "%" : "")));
        }
    }
    return ids;
}

} // namespace yunque
