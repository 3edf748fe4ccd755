// From a heading as people write it to the column that it means.
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

class HeadingIndex {
public:
    /// The context must outlive it.
    explicit HeadingIndex(const TableContext& context);

    /// No column id for an unknown heading, and several for an ambiguous one.
    QStringList find(const QString& heading) const;

private:
    void add(const QString& heading, const QString& columnId, int rank);

    /// Its words in any order, without plurals and the likes of "of".
    QString looseKey(const QString& heading) const;

    QStringList lookUp(const QString& heading) const;

    const TableContext& m_context;
    QStringList m_filler;
    QJsonObject m_sameWord;
    NameIndex m_tight;
    NameIndex m_loose;
};

} // namespace yunque
