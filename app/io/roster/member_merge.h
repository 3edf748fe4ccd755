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
    MemberMerge(const std::vector<Character>& characters, const MemberColumns& columns,
                QDate today);

    /// Within one table or plan, no member may be given twice with other figures.
    void startSource() { m_claims.clear(); }

    bool hasMemberNamed(const QString& name) const { return m_list.isTaken(name); }

    void mergeRow(MemberRow row);
    void mergeCharacter(const ImportPlace& place, Character character, Gear gear);

    void refuse(const ImportPlace& place, const QString& name, std::vector<ImportRemark> problems);
    void refuseHeading(ImportRemark problem);
    void warn(ImportRemark warning);

    ImportPreview finish() &&;

private:
    using Place = std::optional<std::size_t>;

    struct Claim {
        int row = 0;
        QString id;
    };

    /// `distinct` says that the source never gives one member twice.
    tl::expected<Place, QString> find(const Identity& who, bool distinct) const;
    QString nameFor(const ImportPlace& at, const Identity& who, Place place);
    void record(const ImportPlace& at, const Identity& who, Place place, Character character);

    const std::vector<Character>& m_original;
    const MemberColumns& m_columns;
    std::string m_today;
    MemberList m_list;
    std::map<std::size_t, Claim> m_claims;
    std::map<std::size_t, ImportPlace> m_earlier; ///< where each member was last given
    ImportPreview m_preview;
};

} // namespace yunque
