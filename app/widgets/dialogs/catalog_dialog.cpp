#include "app/widgets/dialogs/catalog_dialog.h"

#include "app/models/gear/catalogs_model.h"
#include "app/widgets/dialogs/catalog_preview.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/file_dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"

#include <QFileInfo>
#include <QPushButton>

namespace yunque {

CatalogDialog::CatalogDialog(const Document& document, Catalogs& catalogs, QWidget* parent)
    : QDialog(parent), m_document(document), m_catalogs(catalogs) {
    setWindowTitle(tr("Item catalogues"));
    const bool importable = document.words().has("hint", "catalog_files");
    QLabel* hint = plainLabel(importable ? document.words().name("hint", "catalog_files") + ' ' +
                                               tr("Their items are then offered in every plan of "
                                                  "this game, when you click a slot.")
                                         : tr("No item files of this game can be imported."));
    hint->setWordWrap(true);

    auto* model = new CatalogsModel(document, catalogs);
    auto* view = new RowView(model, tr("Item catalogues"), {0, 10, 2.2});
    view->setObjectName("catalogs");
    connect(model, &CatalogsModel::removalRequested, this, [this](int index) {
        const Catalog catalog = m_catalogs.imported().at(index);
        const QString question =
            tr("Remove the catalogue “%1”? Items already in a plan stay as they are.")
                .arg(catalog.name);
        if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes) {
            m_catalogs.remove(catalog).map_error(
                [this](const QString& why) { showError(this, why); });
        }
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* add =
        buttons->addButton(tr("&Import a server's files…"), QDialogButtonBox::ResetRole);
    add->setEnabled(importable);
    connect(add, &QPushButton::clicked, this, [this] {
        const QStringList paths = FileDialogs::openSeveral(this, tr("Choose the item file"),
                                                           tr("Item files (*.txt *.xml)"));
        if (!paths.isEmpty()) {
            import(paths);
        }
    });

    QWidget* list = card(down({view}), 6);
    markPrimary(add);
    setDialogLayout(this, {hint, list, wired(this, buttons)}, list, {48, 34});
    add->setFocus();
}

void CatalogDialog::import(QStringList paths) {
    if (paths.size() > 2) {
        showError(this, tr("Choose one item file, and at most one file with its names."));
        return;
    }
    if (paths.size() == 1) {
        paths << CatalogFile::namesBeside(paths.front());
    } else if (QFileInfo(paths[0]).size() < QFileInfo(paths[1]).size()) {
        paths.swapItemsAt(0, 1); // the names are the smaller
    }
    if (CatalogPreview preview(m_document.game(), paths[0], paths[1], this);
        preview.exec() == QDialog::Accepted) {
        preview.catalog()
            .and_then([this](const Catalog& catalog) { return m_catalogs.add(catalog); })
            .map_error([this](const QString& why) { showError(this, why); });
    }
}

} // namespace yunque
