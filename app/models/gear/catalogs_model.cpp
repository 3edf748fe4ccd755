#include "app/models/gear/catalogs_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

CatalogsModel::CatalogsModel(const Document& document, const Catalogs& catalogs)
    : m_document(document), m_catalogs(catalogs) {
    connect(&catalogs, &Catalogs::changed, this, &RowModel::refresh);
}

std::vector<Row> CatalogsModel::rows() {

    std::vector<Row> list{
        {"/built_in",
         {{.text = tr("Built in"), .bold = true},
          figureCell(tr("%1 items").arg(formatWhole(std::ssize(m_document.game().stock))))}}};
    for (int index = 0; index < std::ssize(m_catalogs.imported()); ++index) {
        list.push_back(catalogRow(index));
    }
    for (const QString& error : m_catalogs.errors()) {
        list.push_back(
            {error, {{.text = error, .icon = "warning", .tone = Tone::Bad, .wraps = true}}});
    }
    if (list.size() == 1 && m_document.words().has("hint", "catalog_files")) {
        list.push_back(
            noticeRow("/none", "bag", tr("No server's items yet"),
                      tr("Ask your server's staff for its item file, and import it below.")));
    }
    return list;
}

Row CatalogsModel::catalogRow(int index) {
    const Catalog& catalog = m_catalogs.imported().at(index);
    std::vector<Row> notes;
    const auto note = [&](const QString& text) {
        notes.push_back(hintRow(QString::number(notes.size()), text));
    };
    for (const QString& warning : catalog.warnings) {
        note(warning);
    }
    if (catalog.skipped > 0 && catalog.monsters.empty()) {
        note(
            tr("Rows that are not gear, and were left out: %1.").arg(formatWhole(catalog.skipped)));
    }
    if (!catalog.unknown.empty()) {
        note(tr("These bonuses are not known. They stay on their items, flagged, and are not "
                "counted:"));
    }
    for (const auto& [name, count] : catalog.unknown) {
        notes.push_back({"unknown/" + qs(name),
                         {{.text = qs(name), .icon = "info", .iconTone = Tone::Warning},
                          figureCell(formatWhole(count), Tone::Muted)}});
    }

    Row row = section(catalog.name, catalog.name, std::move(notes));
    row.cells.push_back(
        figureCell(catalog.monsters.empty()
                       ? tr("%1 items").arg(formatWhole(std::ssize(catalog.items)))
                       : tr("%1 monsters").arg(formatWhole(std::ssize(catalog.monsters)))));
    row.cells.push_back(removeCell(tr("Remove %1").arg(catalog.name), [this, index] {
        Q_EMIT removalRequested(index);
        return true;
    }));
    return row;
}

} // namespace yunque
