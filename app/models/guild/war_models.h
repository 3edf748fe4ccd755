// What the officer says of a war: who is coming, and who must take whom.
#pragma once

#include "app/document/guild.h"
#include "app/models/row_model.h"

namespace yunque {

/// Both sides, with a tick on those who are coming. A member's row has its id as its key.
class AttendanceModel : public RowModel {
    Q_OBJECT

public:
    AttendanceModel(Selection& selection, const Guild& guild);

protected:
    std::vector<Cell> headings() const override { return {{}}; }
    std::vector<Row> rows() override;

private:
    Selection& m_selection;
    const Guild& m_guild;
};

/// Lets either name of a pair's row be changed for another, which fixes that pair.
class PairEditors {
    Q_DECLARE_TR_FUNCTIONS(PairEditors)

public:
    using Open = std::function<void(const CharacterId& own, const CharacterId& other)>;

    PairEditors(Selection& selection, const Guild& guild, Open open)
        : m_selection(selection), m_guild(guild), m_open(std::move(open)) {}

    void operator()(Row& row, const CharacterId& own) const;

private:
    std::vector<Choice> choices(const CharacterId& own, const CharacterId& other,
                                bool ofOurs) const;
    /// An empty `other` frees the member.
    bool fix(const CharacterId& own, const CharacterId& other) const;

    Selection& m_selection;
    const Guild& m_guild;
    Open m_open;
};

} // namespace yunque
