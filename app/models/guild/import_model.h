// What an import would do, before it is done: what it asks of the officer, then each member.
#pragma once

#include "app/document/import_job.h"
#include "app/models/row_model.h"

namespace yunque {

/// The keys are "team/", "heading/" or "cell/" and a place, "day", and a member's name.
class ImportModel : public RowModel {
    Q_OBJECT

public:
    /// `teams` are the plan's, and `errors` are about files that could not be opened.
    ImportModel(GuildImport blank, std::vector<ImportSource> sources, QStringList teams,
                QStringList errors);

    const ImportJob& job() const { return m_job; }

protected:
    std::vector<Cell> headings() const override { return {{}, {}}; }
    std::vector<Row> rows() override;

private:
    const GuildImport& import() const { return m_job.outcome()->import; }
    const ImportPreview& preview() const { return m_job.outcome()->preview; }

    std::vector<Row> teamRows();
    Row dayRow();
    std::vector<Row> cellRows();
    std::vector<Row> unreadableRows() const;
    std::vector<Row> encodingRows();
    Row headingRow(std::size_t index);
    std::vector<Row> entryRows(ImportEntry::Status status) const;

    ImportJob m_job;
    QStringList m_teams;
    QStringList m_errors;
    std::set<std::size_t> m_doubtful; ///< the headings that were not understood at first
};

} // namespace yunque
