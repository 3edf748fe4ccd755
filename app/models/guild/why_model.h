// Two members against the guild's chosen rival, and the differences that make the gap between them.
#pragma once

#include "app/document/guild.h"
#include "app/models/row_model.h"

namespace yunque {

/// A difference's row has its stat's id as its key.
class WhyModel : public RowModel {
    Q_OBJECT

public:
    enum Column { Name, First, Second, Effect, Bar };

    WhyModel(const Document& document, const Guild& guild);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Guild::Explained& explained() const { return *m_guild.gap.value(); }
    Measure measure() const { return m_guild.gap.input()->measure; }

    QString amount(double value, bool withSign) const;
    Row effectRow(const QString& key, Cell name, const QString& first, const QString& second,
                  double effect) const;
    Row differenceRow(const Difference& difference) const;
    Row worstRow(const Character& member) const;

    const Document& m_document;
    const Guild& m_guild;
};

} // namespace yunque
