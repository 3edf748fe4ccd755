#include "app/widgets/window/transfers.h"

#include "app/widgets/build/build_page.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/dialogs/import_dialog.h"
#include "app/widgets/dialogs/paste_dialog.h"
#include "app/widgets/guild/roster_table.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/file_dialogs.h"
#include "app/widgets/window/workspace.h"
#include "core/model/find.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace yunque {

namespace {

/// Progress goes by the new import, and new answers count over the officer's earlier ticks.
void followImport(View::Guild& view, const Snapshot& snapshot) {
    view.since.reset();
    if (!snapshot.columns.empty()) {
        std::erase_if(view.coming,
                      [&](const auto& tick) { return contains(snapshot.members, tick.first); });
        if (!contains(snapshot.columns, view.comingColumn)) {
            view.comingColumn.reset();
        }
    }
}

} // namespace

Transfers::Transfers(Selection& selection, const Catalogs& catalogs, Advisor& advisor,
                     Workspace& workspace)
    : QObject(&workspace), m_selection(selection), m_catalogs(catalogs), m_advisor(advisor),
      m_workspace(workspace) {
    connect(&workspace, &Workspace::importRequested, this, &Transfers::chooseAndImport);
    connect(&workspace, &Workspace::codesRequested, this, &Transfers::copyCodes);
}

QStringList Transfers::filesIn(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data == nullptr ? QList<QUrl>() : data->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

void Transfers::copy() {
    if (const RosterTable* roster = m_workspace.roster()) {
        roster->copy();
    } else if (const Item* item = m_selection.item();
               item != nullptr && m_workspace.sidebar().page() == Sidebar::Build) {
        QGuiApplication::clipboard()->setText(
            Tooltip(m_selection.game(), m_selection.words(), m_catalogs.stock()).write(*item));
        confirm(&m_workspace, tr("The item is copied as text."));
    } else {
        m_selection.document().refuse(
            tr("There is nothing to copy. Select an item, or cells of the roster."));
    }
}

void Transfers::paste() {
    const QStringList paths = filesIn(QGuiApplication::clipboard()->mimeData());
    const QString text = QGuiApplication::clipboard()->text();
    RosterTable* roster = m_workspace.roster();
    const bool isItem =
        Tooltip(m_selection.game(), m_selection.words(), m_catalogs.stock()).isItem(text);

    if (paths.isEmpty() && m_workspace.sidebar().page() != Sidebar::Guild && openAsBuild(text)) {
        return;
    }
    if (!paths.isEmpty()) {
        import(GuildFiles::load(paths));
    } else if (GuildImport::looksImportable(text) ||
               (!isItem && m_workspace.sidebar().page() == Sidebar::Guild &&
                (roster == nullptr || !roster->takes(text)))) {
        import({{{tr("the pasted text"), text.toUtf8()}}});
    } else if (roster != nullptr && !isItem) {
        roster->paste(text);
    } else if (PasteDialog dialog(m_selection, m_catalogs, m_advisor, text, &m_workspace);
               dialog.exec() == QDialog::Accepted) {
        m_workspace.showBuildPage().showGear().addItem(dialog.item(), dialog.worn());
    }
}

bool Transfers::openAsBuild(const QString& text) {
    const auto codes = ShareCode::findAll(text);
    if (codes.size() != 1 || !codes.front()) {
        return false;
    }
    const Shared& shared = *codes.front();
    Document& document = m_selection.document();
    if (!contains(variantsOf(document.game().id), shared.ruleSet)) {
        Q_EMIT otherGamePasted(shared);
        return true;
    }

    Character guest = shared.character;
    guest.rival = false;
    if (document.addCharacter(guest)) {
        m_workspace.showBuildPage().showGear();
        confirm(&m_workspace, shared.rulesFingerprint == ShareCode::fingerprint(document.plan())
                                  ? tr("The build is added to your characters.")
                                  : tr("The build is added. It was made under other server rules, "
                                       "so its figures may differ here."));
    }
    return true;
}

void Transfers::copyCodes(const std::vector<CharacterId>& members) {
    QStringList codes;
    for (const CharacterId& member : members) {
        codes << ShareCode::write(m_selection.document().plan(),
                                  *m_selection.document().find(member));
    }
    QGuiApplication::clipboard()->setText(codes.join('\n'));
    confirm(&m_workspace, tr("Copied. Send it in a chat; whoever gets it pastes it into Yunque."));
}

void Transfers::chooseAndImport() {
    const QStringList paths = FileDialogs::openSeveral(
        &m_workspace, tr("Import members"),
        tr("Tables, share codes and plans (*.csv *.tsv *.xlsx *.txt *.yunque)"));
    if (!paths.isEmpty()) {
        import(GuildFiles::load(paths));
    }
}

void Transfers::import(const GuildFiles::Sources& sources) {
    const std::size_t before = m_selection.document().characters().size();
    const std::size_t snapshots = m_selection.document().plan().guild.history.size();
    if (ImportDialog(m_selection.document(), m_catalogs, sources, &m_workspace).exec() ==
        QDialog::Accepted) {
        m_workspace.sidebar().showPage(Sidebar::Guild);
        if (const auto& history = m_selection.document().plan().guild.history;
            history.size() > snapshots) {
            m_selection.changeView([&](View& view) { followImport(view.guild, history.back()); });
        }
        confirm(&m_workspace, m_selection.document().characters().size() > before
                                  ? tr("Imported. New members are at the end of the roster.")
                                  : tr("Imported. Ctrl+Z takes it back."));
    }
}

} // namespace yunque
