#include "app/cli/table_writer.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

void TableWriter::grid(const Matrix& matrix, int decimals,
                       const std::function<double(std::size_t, std::size_t)>& figure) {
    QList<QStringList> rows{{QString()}};
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        rows.front() << qs(matrix.characters[row].name);
        rows.push_back({qs(matrix.characters[row].name)});
        for (std::size_t column = 0; column < matrix.size(); ++column) {
            rows.back() << number(figure(row, column), decimals);
        }
    }
    table(rows, QString('<' + QString(std::ssize(matrix.characters), '>')));
}

void TableWriter::blanks(const ResolvedMatchup& resolved, const std::vector<StatIndex>& stats) {
    QStringList names;
    for (const StatIndex stat : stats) {
        names << m_words.stat(resolved.rules->info().stats[stat].id);
    }
    if (!names.isEmpty()) {
        m_out << '\n' << tr("Left blank on the target: %1.").arg(names.join(", ")) << '\n';
    }
}

QString TableWriter::number(double value, int decimals) {
    return !std::isfinite(value) ? QString(QChar(0x2014)) : formatFixed(value, decimals);
}

void TableWriter::flags(const std::vector<Flag>& flags, const ResolvedMatchup* resolved) {
    if (!flags.empty()) {
        m_out << '\n';
    }
    for (const Flag& flag : flags) {
        m_out << "! ";
        if (resolved != nullptr && flag.side) {
            m_out << qs(resolved->matchup.fighter(*flag.side).character().name)
                  << QStringLiteral(" · ");
        }
        m_out << m_words.text(flag) << '\n';
    }
}

void TableWriter::table(const QList<QStringList>& rows, QStringView alignment) {
    QList<qsizetype> widths(alignment.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }

    m_out << '\n';
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += "  " + (alignment[column] == '<' ? row[column].leftJustified(widths[column])
                                                     : row[column].rightJustified(widths[column]));
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        m_out << line << '\n';
    }
}

} // namespace yunque
