#include "app/widgets/window/main_window.h"

#include "app/io/share/share_code.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/dialogs/import_dialog.h"
#include "app/widgets/dialogs/paste_dialog.h"
#include "app/widgets/guild/guild_page.h"
#include "app/widgets/guild/roster_table.h"
#include "app/widgets/window/sidebar.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QToolTip>

namespace yunque {
namespace {

/// A word that the copy was made, which goes away by itself.
void confirm(QWidget* window, const QString& text) {
    QToolTip::showText(window->mapToGlobal(QPoint(window->width() / 3, window->height() / 8)), text,
                       window, {}, 3500);
}

} // namespace

void MainWindow::copy() {
    if (const RosterTable* roster = m_guildPage == nullptr ? nullptr : m_guildPage->roster()) {
        roster->copy();
    } else if (const Item* item = m_planner.selection.item();
               item != nullptr && m_sidebar->page() == Sidebar::Build) {
        QGuiApplication::clipboard()->setText(
            Tooltip(m_planner.game(), m_planner.words(), m_planner.catalogs.stock()).write(*item));
        confirm(this, tr("The item is copied as text."));
    } else {
        m_planner.document.refuse(
            tr("There is nothing to copy. Select an item, or cells of the roster."));
    }
}

void MainWindow::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString text = QGuiApplication::clipboard()->text();
    RosterTable* roster = m_guildPage == nullptr ? nullptr : m_guildPage->roster();

    if (data != nullptr && data->hasUrls() && data->urls().front().isLocalFile()) {
        QStringList paths;
        for (const QUrl& url : data->urls()) {
            paths << url.toLocalFile();
        }
        import(GuildFiles::load(paths));
    } else if (GuildImport::looksImportable(text) ||
               (roster == nullptr && m_sidebar->page() == Sidebar::Guild)) {
        import({{{tr("the pasted text"), text.toUtf8()}}});
    } else if (roster != nullptr) {
        roster->paste(text);
    } else if (PasteDialog dialog(m_planner, text, this); dialog.exec() == QDialog::Accepted) {
        m_sidebar->showPage(Sidebar::Build);
        m_buildPage->showGear().addItem(dialog.item(), dialog.worn());
    }
}

void MainWindow::copyCodes(const std::vector<int>& members) {
    QStringList codes;
    for (const int member : members) {
        codes << ShareCode::write(m_planner.document.plan(), m_planner.document.character(member));
    }
    QGuiApplication::clipboard()->setText(codes.join('\n'));
    confirm(this, tr("Copied. Send it in a chat; whoever gets it pastes it into Yunque."));
}

void MainWindow::chooseAndImport() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Import members"), {},
        tr("Tables, share codes and plans (*.csv *.tsv *.xlsx *.txt *.yunque)") + ";;" +
            tr("All files (*)"));
    if (!paths.isEmpty()) {
        import(GuildFiles::load(paths));
    }
}

void MainWindow::import(const GuildFiles::Sources& sources) {
    if (ImportDialog(m_planner, sources, this).exec() == QDialog::Accepted) {
        m_sidebar->showPage(Sidebar::Guild);
    }
}

void MainWindow::takeDropped(const QStringList& paths) {
    if (paths.size() == 1 && paths.front().endsWith(".yunque", Qt::CaseInsensitive) &&
        m_sidebar->page() != Sidebar::Guild) {
        m_files.open(paths.front());
    } else {
        import(GuildFiles::load(paths));
    }
}

} // namespace yunque
