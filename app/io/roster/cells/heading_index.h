// From a heading as people write it to the column that it means.
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

class HeadingIndex {
public:
    /// The context must outlive it.
    explicit HeadingIndex(const TableContext& context);

    /// No column id for an unknown heading, and several for an ambiguous one. A form's question,
    /// such as "How much HP do you have?", is a heading too.
    QStringList find(const QString& heading) const;

private:
    void add(const QString& heading, const QString& columnId, int rank);
    void addStat(const QString& columnId, const std::string& stat);

    QString looseKey(const QString& heading) const;
    QStringList lookUp(const QString& heading) const;

    const TableContext& m_context;
    const Vocabulary& m_vocabulary;
    QSet<QString> m_questionWords;
    QSet<QString> m_ownerWords;
    NameIndex m_tight;
    NameIndex m_loose;
};

} // namespace yunque
