#include "app/widgets/guild/guild_export.h"

#include "app/io/files.h"
#include "app/io/roster/guild_files.h"
#include "app/io/roster/report.h"
#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/guild/heat_map_view.h"

#include "app/widgets/guild/roster_table.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/file_dialogs.h"

#include "core/model/find.h"
#include <QBuffer>
#include <QFileInfo>
#include <QMenu>
#include <QTimer>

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
    if (m_guild.matrix.freshValue() == nullptr || !m_guild.standings.fresh() ||
        m_guild.standings.busy()) {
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
        std::vector<Post> answers(GuildAnswers::questions.size());
        std::ranges::transform(
            GuildAnswers::questions, answers.begin(),
            [this](GuildAnswers::Question question) { return m_guild.answers.post(question); });
        return Files::exportTo(Report::html(document.plan(), document.rules(), document.words(),
                                            {title, subtitle, m_roster.shown(), map, answers}),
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

GuildExport::GuildExport(const Selection& selection, Guild& guild, const RosterTable& roster,
                         const HeatMapView& heatMap, QWidget* parent)
    : QMenu(parent), m_selection(selection), m_guild(guild), m_roster(roster), m_heatMap(heatMap) {
    const auto add = [&](const QString& text, const QString& name, const QString& suffix,
                         bool blank = false) {
        addAction(text, this, [=, this] {
            const QString path = FileDialogs::save(parent, QString(text).remove('&'), name, suffix,
                                                   suffix.toUpper() + " (*." + suffix + ')');
            if (!path.isEmpty()) {
                suffix == "html" || suffix == "png" ? exportWhenReady(path) : save(path, blank);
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

void GuildExport::exportWhenReady(const QString& path) {
    std::vector<Computation*> work{&m_guild.standings, &m_guild.matrix};
    for (const GuildAnswers::Question question : GuildAnswers::questions) {
        if (path.endsWith(".html", Qt::CaseInsensitive)) {
            append(work, m_guild.answers.workFor(question));
        }
    }
    m_guild.setStopped(false);
    for (Computation* one : work) {
        one->want(true);
    }

    // Queued, so that work which follows from other work has started before it is asked about.
    auto* wait = new QTimer(this);
    wait->setSingleShot(true);
    const auto finish = [wait, work] {
        wait->blockSignals(true);
        wait->deleteLater();
        for (Computation* one : work) {
            one->want(false);
        }
    };
    connect(wait, &QTimer::timeout, this, [this, path, finish, work] {
        if (std::ranges::none_of(work, &Computation::busy)) {
            save(path, false);
            finish();
        }
    });
    for (const Computation* one : work) {
        connect(one, &Computation::stateChanged, wait, qOverload<>(&QTimer::start));
    }
    connect(&m_selection.document(), &Document::aboutToReset, wait, [wait, finish] {
        if (!wait->signalsBlocked()) {
            finish();
        }
    });
    wait->start();
}

void GuildExport::save(const QString& path, bool blank) const {
    if (const auto saved = exportTo(path, blank)) {
        confirm(parentWidget(), plainTip(tr("Saved as %1.").arg(Files::shown(path))));
    } else {
        showError(parentWidget(), saved.error());
    }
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
