#include "app/widgets/dialogs/import_dialog.h"

#include "app/models/guild/import_model.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"

#include <QPushButton>

namespace yunque {

ImportDialog::ImportDialog(Document& document, const Catalogs& catalogs,
                           const GuildFiles::Sources& sources, QWidget* parent)
    : QDialog(parent) {
    using Status = ImportEntry::Status;
    setWindowTitle(tr("Import members"));

    GuildImport import(document.plan(), document.rules(), document.words(), catalogs.stock());
    for (const ImportSource& source : sources.read) {
        import.add(source);
    }

    auto* model = new ImportModel(std::move(import), sources.errors);
    auto* view = new RowView(model, tr("What the import would do"), {22, 0});
    view->setObjectName("import_preview");
    QLabel* counts = plainLabel();
    counts->setObjectName("import_counts");
    counts->setFont(scaled(font(), 1.1, true));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    go->setObjectName("import_go");
    const auto follow = [=, unopened = sources.errors.size()] {
        const ImportPreview& preview = model->preview();
        counts->setText(preview.summary(unopened));
        go->setText(model->isBad() ? tr("&Import just what can be read") : tr("&Import"));
        go->setEnabled(preview.count(Status::New) + preview.count(Status::Changed) > 0);
    };
    connect(model, &RowModel::refreshed, this, follow);
    connect(this, &QDialog::accepted, this, [model, &document] {
        document.replaceCharacters(model->preview().characters, tr("import members"));
    });
    follow();

    QWidget* list = card(down({view}), 6);
    setDialogLayout(this, {counts, list, wired(this, buttons)}, list, {68, 42});
    (model->isBad() ? static_cast<QWidget*>(view) : go)->setFocus();
}

} // namespace yunque
