// The Guild page's Export menu: its tables, its picture and its report.
#pragma once

#include "app/document/guild.h"

#include <QMenu>

namespace yunque {

class HeatMapView;
class RosterTable;

class GuildExport : public QMenu {
    Q_OBJECT

public:
    GuildExport(const Selection& selection, Guild& guild, const RosterTable& roster,
                const HeatMapView& heatMap, QWidget* parent);

    /// A table, a picture or a report, by the name's ending. A failure is a sentence.
    tl::expected<void, QString> exportTo(const QString& path, bool blank = false) const;
    /// Has what a picture or a report shows computed, and then saves it and says so.
    void exportWhenReady(const QString& path);

private:
    void save(const QString& path, bool blank) const;

    QString conditions() const;

    const Selection& m_selection;
    Guild& m_guild;
    const RosterTable& m_roster;
    const HeatMapView& m_heatMap;
};

} // namespace yunque
