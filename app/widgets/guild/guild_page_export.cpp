#include "app/widgets/guild/guild_page.h"

#include "app/io/files.h"
#include "app/io/roster/guild_files.h"
#include "app/io/roster/report.h"
#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/guild/heat_map_view.h"
#include "app/widgets/guild/roster_tab.h"
#include "app/widgets/guild/roster_table.h"
#include "app/widgets/look/dialogs.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMenu>

namespace yunque {

tl::expected<void, QString> GuildPage::exportTo(const QString& path, bool blank) const {
    const Document& document = m_planner.document;
    const bool picture = path.endsWith(".png", Qt::CaseInsensitive);
    if (!picture && !path.endsWith(".html", Qt::CaseInsensitive)) {
        return GuildFiles::saveTable(
            blank ? blankTemplate(document.rules(), document.words())
                  : guildTable(document.plan(), document.rules(), document.words()),
            path);
    }

    const HeatMap& map = m_heatMap->map();
    if (m_planner.guild.busy() || !m_planner.guild.matrix()) {
        return tl::unexpected(
            tr("The matchups are not all computed yet. Try again when they are."));
    }
    if (!picture) {
        const QString title = document.path().isEmpty()
                                  ? tr("Guild report")
                                  : QFileInfo(document.path()).completeBaseName();
        const QString subtitle =
            conditions() + ' ' +
            tr("The roster is measured against %1.").arg(qs(m_planner.guild.rival().name));
        return Files::write(Report::html(document.plan(), document.rules(), document.words(),
                                         {title, subtitle, m_roster->table().shown(), map}),
                            path);
    }
    if (std::max(map.rows(), map.columns()) > Report::largestMap || map.legend().empty()) {
        return tl::unexpected(
            tr("A picture holds from 1 to %1 on a side. Choose the teams under Matchups.")
                .arg(Report::largestMap));
    }
    QBuffer bytes;
    HeatMapView::picture(map, HeatMap::name(map.measure()) + ". " + conditions())
        .save(&bytes, "PNG");
    return Files::write(bytes.data(), path);
}

void GuildPage::fillExportMenu(QMenu* menu) {
    const auto add = [&](const QString& text, const QString& name, const QString& suffix,
                         bool blank = false) {
        menu->addAction(text, this, [=, this] {
            const QString path = askSavePath(this, QString(text).remove('&'), name, suffix,
                                             suffix.toUpper() + " (*." + suffix + ')');
            if (path.isEmpty()) {
                return;
            }
            if (const auto saved = exportTo(path, blank)) {
                confirm(this, plainTip(tr("Saved as %1.").arg(Files::shown(path))));
            } else {
                showError(this, saved.error());
            }
        });
    };
    add(tr("Members as a &workbook (xlsx)…"), tr("members"), "xlsx");
    add(tr("Members as &CSV…"), tr("members"), "csv");
    add(tr("Heat map as a &picture…"), tr("matchups"), "png");
    add(tr("&Report to print or send (HTML)…"), tr("report"), "html");
    menu->addSeparator();
    add(tr("Blank &template to hand round (xlsx)…"), tr("template"), "xlsx", true);
}

QString GuildPage::conditions() const {
    const QString attack = m_planner.guild.usualAttacks() ? tr("Each uses their usual attack.")
                                                          : tr("Everyone uses the normal hit.");
    const QStringList situation = HitText::situation(m_planner.game(), m_planner.words(),
                                                     m_planner.selection.resolved().matchup);
    return m_planner.words().name("game", m_planner.game().id) + ". " + attack +
           (situation.isEmpty() ? QString() : ' ' + situation.join(", ") + '.');
}

} // namespace yunque
