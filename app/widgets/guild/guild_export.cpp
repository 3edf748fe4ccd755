#include "app/widgets/guild/guild_export.h"

#include "app/io/files.h"
#include "app/io/roster/guild_files.h"
#include "app/io/roster/report.h"
#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/guild/heat_map_view.h"

#include "app/widgets/guild/roster_table.h"
#include "app/widgets/look/dialogs.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMenu>

namespace yunque {

tl::expected<void, QString> GuildExport::exportTo(const QString& path, bool blank) const {
    const Document& document = m_selection.document();
    const bool picture = path.endsWith(".png", Qt::CaseInsensitive);
    if (!picture && !path.endsWith(".html", Qt::CaseInsensitive)) {
        return GuildFiles::saveTable(
            blank ? blankTemplate(document.rules(), document.words())
                  : guildTable(document.plan(), document.rules(), document.words()),
            path);
    }

    const HeatMap& map = m_heatMap.map();
    if (m_guild.matrix.freshValue() == nullptr || !m_guild.standings.fresh()) {
        return tl::unexpected(
            tr("The matchups are not all computed yet. Try again when they are."));
    }
    if (!picture) {
        const QString title = document.path().isEmpty()
                                  ? tr("Guild report")
                                  : QFileInfo(document.path()).completeBaseName();
        const QString subtitle =
            conditions() + ' ' +
            tr("The roster is measured against %1.").arg(qs(m_guild.rival().name));
        return Files::exportTo(Report::html(document.plan(), document.rules(), document.words(),
                                            {title, subtitle, m_roster.shown(), map}),
                               path);
    }
    if (std::max(map.rows(), map.columns()) > Report::largestMap || map.legend().empty()) {
        return tl::unexpected(
            tr("A picture holds from 1 to %1 on a side. Choose the teams under Matchups.")
                .arg(Report::largestMap));
    }
    QBuffer bytes;
    HeatMapView::picture(map, map.name() + ". " + conditions()).save(&bytes, "PNG");
    return Files::exportTo(bytes.data(), path);
}

GuildExport::GuildExport(const Selection& selection, const Guild& guild, const RosterTable& roster,
                         const HeatMapView& heatMap, QWidget* parent)
    : QMenu(parent), m_selection(selection), m_guild(guild), m_roster(roster), m_heatMap(heatMap) {
    const auto add = [&](const QString& text, const QString& name, const QString& suffix,
                         bool blank = false) {
        addAction(text, this, [=, this] {
            const QString path = askSavePath(parent, QString(text).remove('&'), name, suffix,
                                             suffix.toUpper() + " (*." + suffix + ')');
            if (path.isEmpty()) {
                return;
            }
            if (const auto saved = exportTo(path, blank)) {
                confirm(parent, plainTip(tr("Saved as %1.").arg(Files::shown(path))));
            } else {
                showError(parent, saved.error());
            }
        });
    };
    add(tr("Members as a &workbook (xlsx)…"), tr("members"), "xlsx");
    add(tr("Members as &CSV…"), tr("members"), "csv");
    add(tr("Heat map as a &picture…"), tr("matchups"), "png");
    add(tr("&Report to print or send (HTML)…"), tr("report"), "html");
    addSeparator();
    add(tr("Blank &template to hand round (xlsx)…"), tr("template"), "xlsx", true);
}

QString GuildExport::conditions() const {
    const QString attack = m_guild.byWholeFights()            ? tr("By whole fights, as estimates.")
                           : m_guild.request().attack.empty() ? tr("Each uses their usual attack.")
                                                              : tr("Everyone uses the normal hit.");
    const QStringList situation =
        HitText::situation(m_selection.game(), m_selection.words(), m_selection.resolved().matchup);
    return m_selection.words().name("game", m_selection.game().id) + ". " + attack +
           (situation.isEmpty() ? QString() : ' ' + situation.join(", ") + '.');
}

} // namespace yunque
