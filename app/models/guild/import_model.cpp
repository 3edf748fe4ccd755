#include "app/models/guild/import_model.h"

#include "app/io/roster/cells/timestamps.h"
#include "app/io/roster/row_groups.h"
#include "app/models/cells.h"
#include "app/models/plan_choices.h"
#include "core/model/find.h"

#include <iterator>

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

ImportModel::ImportModel(GuildImport blank, std::vector<ImportSource> sources, QStringList teams,
                         QStringList errors)
    : m_job(std::move(blank), std::move(sources)), m_teams(std::move(teams)),
      m_errors(std::move(errors)) {
    connect(&m_job.work(), &Computation::answered, this, &RowModel::refresh);
}

std::vector<Row> ImportModel::rows() {
    if (m_job.outcome() == nullptr) {
        return {};
    }
    std::vector<Row> doubtful;
    std::vector<Row> understood;
    for (std::size_t index = 0; index < import().headings().size(); ++index) {
        if (const State state = import().headings()[index].state;
            state == State::Unknown || state == State::Ambiguous) {
            m_doubtful.insert(index);
        }
        (m_doubtful.contains(index) ? doubtful : understood).push_back(headingRow(index));
    }
    std::vector<Row> warnings;
    for (const QString& warning : preview().groupedWarnings()) {
        warnings.push_back(remarkRow(warning, Tone::Warning));
    }

    std::vector<Row> list{
        section("/teams", tr("Which team are they?"), teamRows()),
        section("/cells", tr("Cells to correct. Until you do, they are left out"), cellRows()),
        section("/doubtful", tr("What do these headings mean?"), std::move(doubtful)),
        section("/unreadable", tr("Cannot be read"), unreadableRows()),
        section("/warnings", tr("Warnings"), std::move(warnings)),
        section("/history", tr("For the history"), {dayRow()}),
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

std::vector<Row> ImportModel::teamRows() {
    QStringList names = m_teams + QStringList{RowGroups::ours(), RowGroups::theirs()};
    std::ranges::transform(preview().teams, std::back_inserter(names), &ImportTeam::team);
    names.removeAll(QString());
    names.removeDuplicates();

    std::vector<Row> list;
    for (const ImportTeam& asked : preview().teams) {
        const TakeText choose = [this, table = asked.table](const QString& team) {
            return m_job.take([=](GuildImport& import) { import.setTeam(table, team); });
        };
        const auto choices = [names, choose] {
            std::vector<Choice> all;
            for (const QString& name : names) {
                all.push_back({name, [=] { return choose(name); }});
            }
            all.push_back({tr("No team"), [=] { return choose({}); }});
            all.push_back({.text = tr("New team"),
                           .pick = [] { return false; },
                           .note = tr("type its name"),
                           .pickNamed = choose});
            return all;
        };
        list.push_back({"team/" + QString::number(asked.table),
                        {{.text = asked.source, .wraps = true},
                         {.text = asked.team.isEmpty() ? tr("No team") : asked.team,
                          .bold = true,
                          .editor = Cell::Pick{choices}}}});
    }
    return list;
}

Row ImportModel::dayRow() {
    const auto set = [this](const QString& text) {
        const QDate day = readTimestamps({text}).front().date();
        return day.isValid() && m_job.take([day](GuildImport& import) { import.setDay(day); });
    };
    const QString day = preview().day.toString(Qt::ISODate);
    return {"day",
            {{.text = tr("Date of these answers")}, {.text = day, .editor = Cell::Text{day, set}}}};
}

std::vector<Row> ImportModel::cellRows() {
    std::vector<Row> list;
    for (const ImportCell& cell : preview().cells) {
        const TakeText correct = [this, cell](const QString& text) {
            return m_job.take([=](GuildImport& import) { import.correct(cell, text); });
        };
        const auto choices = [names = cell.choices, correct] {
            std::vector<Choice> all;
            for (const QString& name : names) {
                all.push_back({name, [=] { return correct(name); }});
            }
            all.push_back({tr("Leave it out"), [=] { return correct({}); }});
            return all;
        };
        const bool bad = !cell.problem.isEmpty();
        const QString now = cell.correction.value_or(cell.text);
        Cell field{.text = now.isEmpty() ? tr("blank") : now,
                   .tone = bad ? Tone::Bad : Tone::Normal,
                   .editor = Cell::Text{now, correct}};
        if (!cell.choices.isEmpty()) {
            field.editor = Cell::Pick{choices};
        }
        const QString what = cell.member + " · " + import().columns().heading(cell.columnId);
        list.push_back({"cell/" + QString::number(list.size()),
                        {{.text = what,
                          .detail = bad ? cell.problem : tr("Corrected from “%1”.").arg(cell.text),
                          .tip = cell.place.text(),
                          .icon = bad ? "warning" : "check",
                          .iconTone = bad ? Tone::Bad : Tone::Good,
                          .wraps = true},
                         std::move(field)}});
    }
    return list;
}

std::vector<Row> ImportModel::unreadableRows() const {
    std::vector<Row> list;
    for (const QString& error : m_errors) {
        list.push_back(remarkRow(error, Tone::Bad));
    }
    QSet<QString> correctable;
    for (const ImportCell& cell : preview().cells) {
        correctable << ImportRemark{cell.place, cell.problem}.text();
    }
    for (const ImportRemark& problem : preview().problems()) {
        if (!correctable.contains(problem.text())) {
            list.push_back(remarkRow(problem.text(), Tone::Bad));
        }
    }
    QStringList leftOut;
    for (const ImportEntry& entry : preview().entries) {
        if (entry.status == Status::Unreadable && !entry.name.isEmpty()) {
            leftOut << entry.name;
        }
    }
    if (!leftOut.isEmpty()) {
        list.push_back(
            remarkRow(tr("These members are left out: %1.").arg(leftOut.join(", ")), Tone::Bad));
    }
    return list;
}

std::vector<Row> ImportModel::encodingRows() {
    std::vector<Row> list;
    for (std::size_t index = 0; index < import().sources().size(); ++index) {
        const ImportSource& source = import().sources()[index];
        const auto choose = [this, index](const QString& encoding) {
            return m_job.take([=](GuildImport& import) { import.setEncoding(index, encoding); });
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
    const ImportHeading& heading = import().headings()[index];
    const auto choice = [this, index](const QString& id, const QString& text) {
        return Choice{text, [this, index, id] {
                          return m_job.take([=](GuildImport& import) {
                              // Another encoding may since have left fewer headings.
                              if (index < import.headings().size()) {
                                  import.mapHeading(index, id);
                              }
                          });
                      }};
    };
    const auto choices = [this, choice, likely = heading.candidates] {
        std::vector<Choice> first;
        std::vector<Choice> rest{choice(GuildImport::own, tr("Keep it as my own column")),
                                 choice(GuildImport::ignore, tr("Leave it out"))};
        for (const MemberColumn& column : import().columns().all()) {
            (likely.contains(column.id) ? first : rest)
                .push_back(choice(column.id, column.heading));
        }
        append(first, rest);
        return first;
    };

    const bool mapped = heading.state == State::Mapped;
    const bool kept =
        heading.state == State::Own || (heading.state == State::Unknown && !heading.text.isEmpty());
    const QString meaning = mapped ? import().columns().heading(heading.columnId)
                            : kept ? tr("Keep it as my own column")
                            : heading.state == State::Time      ? tr("When it was answered")
                            : heading.state == State::Ambiguous ? tr("choose one")
                                                                : tr("Leave it out");
    return {"heading/" + QString::number(index),
            {{.text = heading.text,
              .detail = heading.text.isEmpty() ? heading.place.text() : QString(),
              .tip = heading.place.text(),
              .wraps = true},
             {.text = meaning,
              .tone = mapped                              ? Tone::Normal
                      : heading.state == State::Ambiguous ? Tone::Bad
                                                          : Tone::Muted,
              .editor = Cell::Pick{choices}}}};
}

std::vector<Row> ImportModel::entryRows(Status status) const {
    std::vector<Row> list;
    for (const ImportEntry& entry : preview().entries) {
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
