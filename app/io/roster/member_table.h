// Finds the members in a grid, among titles, gaps and totals.
#pragma once

#include "app/io/roster/member_merge.h"
#include "app/io/roster/table_headings.h"

namespace yunque {

class MemberTable {
    Q_DECLARE_TR_FUNCTIONS(MemberTable)

public:
    /// The first two must outlive it. `source` names the sheet, and holds the whole file.
    MemberTable(const TableContext& context, const HeadingIndex& index, const ImportSource& source,
                GridSheet sheet, bool isBare);

    /// One for each column that holds anything, as first understood.
    const std::vector<ImportHeading>& headings() const { return m_headings; }

    struct Options {
        std::span<const ImportHeading> headings; ///< those above, as the user has mapped them
        const GuildRecords& records;
        bool fills = true;
        std::optional<QString> team;
        bool suggestsTeam = false;
    };

    /// Returns the team that its members get; nothing if a column says it, or it has no members.
    std::optional<QString> mergeInto(MemberMerge& merge, const Options& options,
                                     const Cancelled& cancelled) const;

private:
    /// The column id of each heading; empty for one that is left out.
    using Mapping = std::vector<QString>;

    Mapping mappingOf(MemberMerge& merge, std::span<const ImportHeading> headings) const;
    std::vector<MemberRow> memberRows(MemberMerge& merge, const Mapping& mapping,
                                      const Options& options) const;
    QList<QDateTime> timesIn(std::span<const ImportHeading> headings) const;
    MemberRow rowAt(std::size_t row, const Mapping& mapping) const;
    GridCell inShownUnit(std::size_t heading, const QString& id, const GridCell& cell) const;
    void checkShape(MemberRow& member, std::size_t row) const;
    bool isNoMember(MemberMerge& merge, const MemberRow& member, std::size_t row) const;

    const TableContext& m_context;
    const HeadingIndex& m_index;
    QString m_source;
    Grid m_grid;
    std::size_t m_firstRow; ///< the one under the headings; 0 in a bare list

    bool m_isText;
    bool m_endsInMidRow = false;
    bool m_isEarlierExport = false;
    std::vector<std::size_t> m_hiddenRows;
    std::vector<std::size_t> m_columns; ///< of each heading
    std::vector<ImportHeading> m_headings;
};

} // namespace yunque
