#include "app/widgets/dialogs/import_dialog.h"

#include "app/models/guild/import_model.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"

#include "app/text/strings.h"
#include <QPushButton>

#include <iterator>

namespace yunque {

ImportDialog::ImportDialog(Document& document, const Catalogs& catalogs,
                           const GuildFiles::Sources& sources, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Import members"));
    GuildImport import(document.plan(), document.rules(), document.words(), catalogs.stock());
    import.setSuggestingTeams(true);
    QStringList teams;
    std::ranges::transform(document.characters(), std::back_inserter(teams),
                           [](const Character& one) { return qs(one.team); });
    auto* model = new ImportModel(std::move(import), sources.read, teams, sources.errors);
    auto* view = new RowView(model, tr("What the import would do"), {0, 0});
    view->setObjectName("import_preview");
    QLabel* counts = plainLabel();
    counts->setObjectName("import_counts");
    counts->setFont(scaled(font(), 1.1, true));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    go->setObjectName("import_go");
    go->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    const ImportJob& job = model->job();
    const auto follow = [=, &job, &document, unopened = sources.errors.size()] {
        go->setEnabled(false);
        if (job.outcome() == nullptr) {
            counts->setText(job.problem() == nullptr ? tr("Reading…")
                                                     : document.words().text(*job.problem()));
            go->setText(tr("&Import"));
            return;
        }
        const ImportPreview& preview = job.outcome()->preview;
        counts->setText(preview.summary(unopened));
        go->setText(preview.isBad() || unopened > 0 ? tr("&Import just what can be read")
                                                    : tr("&Import"));
        go->setEnabled(job.isReady() && (preview.characters != document.characters() ||
                                         preview.records != document.plan().guild));
    };
    connect(&job.work(), &Computation::stateChanged, this, follow);
    connect(this, &QDialog::accepted, this, [&job, &document] {
        if (job.isReady()) {
            document.replaceCharacters(job.outcome()->preview.characters, tr("import members"),
                                       job.outcome()->preview.records);
        }
    });
    follow();

    QWidget* list = card(down({view}), 6);
    setDialogLayout(this, {counts, list, wired(this, buttons)}, list, {68, 42});
    connect(
        &job.work(), &Computation::answered, this,
        [=, &job] {
            if (job.outcome() != nullptr && !job.outcome()->preview.isBad()) {
                follow();
                go->setFocus();
            }
        },
        Qt::SingleShotConnection);
    view->setFocus();
}

} // namespace yunque
