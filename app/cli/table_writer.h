// Columns that line up in a terminal, and what closes most answers.
#pragma once

#include "app/text/glossary.h"
#include "core/analysis/matrix.h"

#include <QTextStream>

namespace yunque {

/// Both arguments must outlive it.
class TableWriter {
    Q_DECLARE_TR_FUNCTIONS(TableWriter)

public:
    TableWriter(QTextStream& out, const Glossary& words) : m_out(out), m_words(words) {}

    /// `alignment` has a '<' or a '>' for each column.
    void table(const QList<QStringList>& rows, QStringView alignment);

    /// A figure of each member against each, or a dash where it is NaN.
    void grid(const Matrix& matrix, int decimals,
              const std::function<double(std::size_t, std::size_t)>& figure);

    /// The target's.
    void blanks(const ResolvedMatchup& resolved, const std::vector<StatIndex>& stats);

    /// With a matchup, each is put down to its side.
    void flags(const std::vector<Flag>& flags, const ResolvedMatchup* resolved);

    /// A dash for NaN.
    static QString number(double value, int decimals);

private:
    QTextStream& m_out;
    const Glossary& m_words;
};

} // namespace yunque
