// Who of one team should take whom of the other, and who sits out.
#pragma once

#include "app/document/guild.h"
#include "app/models/row_model.h"

namespace yunque {

/// A pair's row has our member's name as its key.
class PairingModel : public RowModel {
    Q_OBJECT

public:
    PairingModel(const Document& document, const Guild& guild);

    /// The pairs as lines for a chat. There must be a result.
    QString text() const;

Q_SIGNALS:
    void matchupChosen(const yunque::CharacterId& attacker, const yunque::CharacterId& target);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell memberCell(std::size_t place) const;
    Row pairRow(const Pair& pair);

    const Matrix& matrix() const { return *m_pairs.input()->matrix; }

    const Document& m_document;
    const Computed<Guild::Teams, std::vector<Pair>>& m_pairs;
};

} // namespace yunque
