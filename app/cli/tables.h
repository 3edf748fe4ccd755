// Answers as tables for people to read in a terminal.
#pragma once

#include "app/cli/table_writer.h"
#include "core/requests/answers.h"

namespace yunque {

struct Catalog;

class Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)

public:
    Tables(QTextStream& out, const Glossary& words) : m_out(out), m_words(words) {}

    void print(const HitAnswer& answer);
    void print(const FightAnswer& answer);
    void print(const StatsAnswer& answer);
    void print(const SweepAnswer& answer);
    void print(const MatrixAnswer& answer);
    void print(const WeightsAnswer& answer);
    void print(const SearchAnswer& answer);
    void print(const IdealAnswer& answer);
    void print(const RerollAnswer& answer);
    void print(const GameInfo& game, const Catalog& catalog);

private:
    void print(const std::vector<Character>& monsters);
    void headline(const HitAnswer& answer);
    void spread(const Hit& hit);
    void steps(const std::vector<Step>& steps);
    void foundSets(const SearchAnswer& answer);

    QTextStream& m_out;
    const Glossary& m_words;
    TableWriter m_writer{m_out, m_words};
};

} // namespace yunque
