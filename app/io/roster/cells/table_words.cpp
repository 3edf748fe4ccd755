#include "app/io/roster/cells/table_words.h"

#include "app/text/game_resources.h"
#include "app/text/language.h"
#include "app/text/strings.h"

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

TableWords::TableWords(const std::string& folder) : m_data(readGameResource({}, "headings")) {
    if (folder.empty()) {
        return;
    }
    const QJsonObject own = readGameResource(folder, "headings");
    for (const QString& key : own.keys()) {
        QJsonObject merged = m_data.value(key).toObject();
        for (const QString& inner : own[key].toObject().keys()) {
            merged[inner] = own[key][inner];
        }
        m_data[key] = own[key].isObject() ? merged : own[key];
    }
    for (const QString& language : languageCodes()) {
        m_words << readGameWords(folder, language);
    }
}

QStringList TableWords::list(const QString& key) const {
    return textsIn(m_data[key]);
}

QStringList TableWords::names(const QString& kind, const std::string& id) const {
    QStringList names = textsIn(m_data["values"][kind + '/' + qs(id)]);
    for (const QJsonObject& words : m_words) {
        names << nameIn(words[kind][qs(id)]);
    }
    names.removeAll(QString());
    return names;
}

QString TableWords::heading(const QString& columnId) const {
    return m_data["columns"][columnId][currentLanguageCode()].toString();
}

QStringList TableWords::headings(const QString& columnId) const {
    const QJsonValue column = m_data["columns"][columnId];
    QStringList headings;
    for (const QString& language : languageCodes()) {
        headings << column[language].toString();
    }
    headings << textsIn(column["also"]);
    headings.removeAll(QString());
    return headings;
}

QString TableWords::withPercent(const QString& columnId) const {
    return m_data["percent"][columnId].toString(columnId);
}

bool TableWords::isOneOf(const QString& key, const QString& text) const {
    const QString wanted = tightKey(text);
    return std::ranges::any_of(list(key),
                               [&](const QString& word) { return tightKey(word) == wanted; });
}

} // namespace yunque
