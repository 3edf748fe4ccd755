// Builds an import's preview, one member at a time.
#pragma once

#include "app/io/roster/member_list.h"
#include "app/io/roster/member_row.h"

#include <QDate>

namespace yunque {

class MemberMerge {
    Q_DECLARE_TR_FUNCTIONS(MemberMerge)

public:
    enum class Gear { WornSet, WholeBag };

    /// The first two must outlive it.
    MemberMerge(const Plan& plan, const MemberColumns& columns, QDate today);

    /// Within one table or plan, two ids are two members.
    void startSource() { m_claims.clear(); }

    bool hasMemberNamed(const QString& name) const { return m_list.isTaken(name); }

    const MemberList& members() const { return m_list; }

    void mergeRow(MemberRow row);
    void mergeCharacter(const ImportPlace& place, Character character, Gear gear);

    void refuse(const ImportPlace& place, const QString& name, std::vector<ImportRemark> problems);
    void refuseHeading(ImportRemark problem);
    void warn(ImportRemark warning);

    /// Without a valid `day`, the snapshot has that of the last answer, or else today's.
    ImportPreview finish(const QString& source, QDate day) &&;

private:
    using Place = std::optional<std::size_t>;

    /// `distinct` says that the source never gives one member twice.
    tl::expected<Place, QString> find(const Identity& who, bool distinct) const;
    QString nameFor(const ImportPlace& at, const Identity& who, Place place);
    /// Leaves out the cells that cannot be read. False if no member can be made of the rest.
    bool applyReadable(MemberRow& row, Character& character) const;
    void addSnapshots(const QString& source, QDate lastAnswer);
    std::size_t record(const ImportPlace& at, const Identity& who, Place place,
                       Character character);

    const Plan& m_plan;
    const MemberColumns& m_columns;
    QDate m_today;
    MemberList m_list;
    std::map<std::size_t, QString> m_claims; ///< the id that this source gave
    std::map<std::size_t, QDate> m_answered; ///< all who were given, with their row's day if any
    std::map<std::size_t, ImportPlace> m_earlier; ///< where each member was last given
    std::set<std::string> m_ownHeadings;
    ImportPreview m_preview;
};

} // namespace yunque
