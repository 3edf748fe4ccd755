// What an import would do, before it is done: the headings to map, then each member.
#pragma once

#include "app/io/roster/guild_files.h"
#include "app/models/row_model.h"

namespace yunque {

/// A heading's row has the key "heading/" and its place; a member's, its name.
class ImportModel : public RowModel {
    Q_OBJECT

public:
    /// `errors` are about files that could not be opened.
    ImportModel(GuildImport import, QStringList errors);

    const ImportPreview& preview() const { return m_preview; }
    bool isBad() const { return m_preview.isBad() || !m_errors.isEmpty(); }

protected:
    std::vector<Cell> headings() const override { return {{}, {}}; }
    std::vector<Row> rows() override;

private:
    void readAfresh();
    std::vector<Row> encodingRows();
    Row headingRow(std::size_t index);
    std::vector<Row> entryRows(ImportEntry::Status status) const;

    GuildImport m_import;
    QStringList m_errors;
    ImportPreview m_preview;
    std::vector<bool> m_doubtful; ///< by heading: not understood at first
};

} // namespace yunque
