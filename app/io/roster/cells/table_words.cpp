#include "app/io/roster/cells/table_words.h"

#include "app/text/language.h"
#include "app/text/strings.h"

#include <algorithm>

namespace yunque {

QString tightKey(const QString& text) {
    QString key = folded(text);
    key.removeIf([](QChar sign) { return !sign.isLetterOrNumber(); });
    return text.contains('%') ? key + '%' : key;
}

void NameIndex::add(const QString& key, const QString& id, int rank) {
    if (key.isEmpty()) {
        return;
    }
    Entry& entry = m_entries[key];
    if (entry.ids.isEmpty() || rank < entry.rank) {
        entry = {rank, {id}};
    } else if (rank == entry.rank && !entry.ids.contains(id)) {
        entry.ids << id;
    }
}

TableWords::TableWords(const std::string& folder) : m_vocabulary(&Vocabulary::of(folder)) {
    const auto add = [&](const QStringList& terms, const QString& columnId) {
        for (const QString& term : terms) {
            m_columnsByTerm.add(tightKey(term), columnId, 0);
        }
    };
    for (const std::string& id : m_vocabulary->ids("stat")) {
        add(m_vocabulary->names("stat", id) + m_vocabulary->terms("stat", id), "stat/" + qs(id));
    }
    for (const std::string& id : m_vocabulary->ids("column")) {
        add(headings(qs(id)), qs(id));
    }
}

QStringList TableWords::list(const QString& key) const {
    return m_vocabulary->terms(key.toStdString()) + m_vocabulary->facts(key.toStdString());
}

QString TableWords::value(const QString& key, const QString& id) const {
    return m_vocabulary->facts(key.toStdString(), id.toStdString()).value(0);
}

QStringList TableWords::names(const QString& kind, const std::string& id) const {
    QStringList terms = m_vocabulary->terms(kind.toStdString(), id);
    terms.removeIf([&](const QString& term) {
        return kind == "stat" &&
               (term.contains('#') || m_columnsByTerm.find(tightKey(term)).size() > 1);
    });
    return m_vocabulary->names(kind.toStdString(), id) + terms;
}

QString TableWords::heading(const QString& columnId) const {
    return m_vocabulary->local("heading", columnId.toStdString());
}

QStringList TableWords::headings(const QString& columnId) const {
    const std::string id = columnId.toStdString();
    return m_vocabulary->terms("heading", id) + m_vocabulary->terms("column", id);
}

QString TableWords::withPercent(const QString& columnId) const {
    return m_vocabulary->facts("percent", columnId.toStdString()).value(0, columnId);
}

bool TableWords::isOneOf(const QString& key, const QString& text) const {
    const QString wanted = tightKey(text);
    return std::ranges::any_of(list(key),
                               [&](const QString& word) { return tightKey(word) == wanted; });
}

} // namespace yunque
