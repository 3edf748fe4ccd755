// Answers about whole fights, as tables for people to read in a terminal.
#pragma once

#include "app/cli/table_writer.h"
#include "core/requests/answers.h"

namespace yunque {

/// Both arguments must outlive it.
class FightTables {
    Q_DECLARE_TR_FUNCTIONS(FightTables)

public:
    FightTables(QTextStream& out, const Glossary& words) : m_out(out), m_words(words) {}

    void print(const FightAnswer& answer);
    void print(const Matrix& matrix);

    /// `varied` is the heading of the first column.
    void print(const SweepAnswer& answer, const QString& varied);

private:
    void longFight(const GameInfo& game, const Sustained& fight, const BySide<QString>& names);
    void duel(const Timeline& timeline, const BySide<QString>& names);
    void parts(const std::vector<FightPart>& parts, const QString& name);

    QTextStream& m_out;
    const Glossary& m_words;
    TableWriter m_writer{m_out, m_words};
};

} // namespace yunque
