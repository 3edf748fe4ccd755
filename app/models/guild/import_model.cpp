#include "app/models/guild/import_model.h"

#include "app/models/cells.h"
#include "app/models/plan_choices.h"
#include "core/model/find.h"

namespace yunque {
namespace {

using Status = ImportEntry::Status;
using State = ImportHeading::State;

Row remarkRow(const QString& text, Tone tone) {
    return {text,
            {{.text = text,
              .icon = tone == Tone::Bad ? "warning" : "info",
              .tone = tone,
              .wraps = true}}};
}

} // namespace

ImportModel::ImportModel(GuildImport import, QStringList errors)
    : m_import(std::move(import)), m_errors(std::move(errors)) {
    readAfresh();
}

void ImportModel::readAfresh() {
    m_preview = m_import.preview(QDate::currentDate());
    m_doubtful.clear();
    for (const ImportHeading& heading : m_import.headings()) {
        m_doubtful.push_back(heading.state == State::Unknown || heading.state == State::Ambiguous);
    }
}

std::vector<Row> ImportModel::rows() {
    std::vector<Row> doubtful;
    std::vector<Row> understood;
    for (std::size_t index = 0; index < m_doubtful.size(); ++index) {
        (m_doubtful[index] ? doubtful : understood).push_back(headingRow(index));
    }
    std::vector<Row> unreadable;
    for (const QString& error : m_errors) {
        unreadable.push_back(remarkRow(error, Tone::Bad));
    }
    for (const ImportRemark& problem : m_preview.problems()) {
        unreadable.push_back(remarkRow(problem.text(), Tone::Bad));
    }
    std::vector<Row> warnings;
    warnings.reserve(m_preview.warnings.size());
    for (const ImportRemark& warning : m_preview.warnings) {
        warnings.push_back(remarkRow(warning.text(), Tone::Warning));
    }

    std::vector<Row> list{
        section("/doubtful", tr("What do these headings mean?"), std::move(doubtful)),
        section("/unreadable", tr("Cannot be read"), std::move(unreadable)),
        section("/warnings", tr("Warnings"), std::move(warnings)),
        section("/encodings",
                tr("How the files were read. If names look wrong, choose another encoding"),
                encodingRows()),
        section("/changed", tr("Changed"), entryRows(Status::Changed)),
        section("/new", tr("New"), entryRows(Status::New)),
        section("/unchanged", tr("Unchanged"), entryRows(Status::Unchanged)),
        section("/understood", tr("How the other headings were read"), std::move(understood)),
    };
    std::erase_if(list, [](const Row& row) { return row.children.empty(); });
    return list;
}

std::vector<Row> ImportModel::encodingRows() {
    std::vector<Row> list;
    for (std::size_t index = 0; index < m_import.sources().size(); ++index) {
        const ImportSource& source = m_import.sources()[index];
        const auto choose = [this, index](const QString& encoding) {
            m_import.setEncoding(index, encoding);
            readAfresh();
            refresh();
            return true;
        };
        // Plain ASCII reads the same in all of them.
        const bool matters = std::ranges::any_of(
            source.bytes, [](char byte) { return static_cast<signed char>(byte) <= 0; });
        if (!source.encoding.isEmpty() && matters) {
            list.push_back(
                {"encoding/" + QString::number(index),
                 {{.text = source.name},
                  {.text = source.encoding, .editor = Cell::Pick{[used = source.encoding, choose] {
                                                return encodingChoices(used, used, choose);
                                            }}}}});
        }
    }
    return list;
}

Row ImportModel::headingRow(std::size_t index) {
    const ImportHeading& heading = m_import.headings()[index];
    const auto choice = [this, index](const QString& id, const QString& text) {
        return Choice{text, [this, index, id] {
                          m_import.mapHeading(index, id);
                          m_preview = m_import.preview(QDate::currentDate());
                          refresh();
                          return true;
                      }};
    };
    const auto choices = [this, choice, likely = heading.candidates] {
        std::vector<Choice> first;
        std::vector<Choice> rest{choice(GuildImport::ignore, tr("Leave it out"))};
        for (const MemberColumn& column : m_import.columns().all()) {
            (likely.contains(column.id) ? first : rest)
                .push_back(choice(column.id, column.heading));
        }
        append(first, rest);
        return first;
    };

    const bool mapped = heading.state == State::Mapped;
    const QString meaning = mapped ? m_import.columns().heading(heading.columnId)
                            : heading.state == State::Ignored ? tr("Leave it out")
                                                              : tr("choose one");
    return {"heading/" + QString::number(index),
            {{.text = heading.text,
              .detail = m_doubtful[index] ? heading.place.text() : QString(),
              .tip = heading.place.text()},
             {.text = meaning,
              .tone = mapped                              ? Tone::Normal
                      : heading.state == State::Ambiguous ? Tone::Bad
                                                          : Tone::Muted,
              .editor = Cell::Pick{choices}}}};
}

std::vector<Row> ImportModel::entryRows(Status status) const {
    std::vector<Row> list;
    for (const ImportEntry& entry : m_preview.entries) {
        if (entry.status != status) {
            continue;
        }
        QStringList changes;
        for (const ImportChange& change : entry.changes) {
            const auto shown = [](const QString& text) {
                return text.isEmpty() ? tr("blank") : text;
            };
            changes << QStringLiteral("%1: %2 → %3")
                           .arg(change.column, shown(change.before), shown(change.after));
        }
        list.push_back({entry.name,
                        {{.text = entry.name,
                          .detail = changes.isEmpty() ? QString() : entry.place.text(),
                          .bold = status != Status::Unchanged},
                         {.text = changes.isEmpty() ? entry.place.text() : changes.join("; "),
                          .tone = changes.isEmpty() ? Tone::Muted : Tone::Normal,
                          .wraps = true}}});
    }
    return list;
}

} // namespace yunque
