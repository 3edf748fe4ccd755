#include "app/cli/command_line.h"

#include "app/cli/tables.h"
#include "app/io/catalog/catalog_file.h"
#include "app/io/decode.h"
#include "app/io/guild/guild_files.h"
#include "app/io/guild/report.h"
#include "app/io/plans/plan_file.h"
#include "app/io/share/share_code.h"
#include "app/io/tooltip/tooltip.h"
#include "app/text/strings.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace yunque {
namespace {

QString jsonText(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonArray namesWith(const ImportPreview& preview, ImportEntry::Status status) {
    QJsonArray names;
    for (const ImportEntry& entry : preview.entries) {
        if (entry.status == status) {
            names << entry.name;
        }
    }
    return names;
}

tl::expected<const RuleSet*, QString> ruleSetNamed(const QString& id) {
    return attempt([&] { return &ruleSet(id.toStdString()); })
        .map_error([](const Problem& problem) { return Glossary().text(problem.message); });
}

Grid briefRoster(const Plan& plan, const RuleSet& rules, const Glossary& words) {
    const MemberColumns columns(rules, words, rules.info().stock);
    const QStringList ids{"name",   "team",         "class",       "level",
                          "weapon", "usual_attack", "stat/max_hp", "note"};
    Grid grid(1);
    for (const QString& id : ids) {
        grid.front().push_back({columns.heading(id)});
    }
    for (const Character& character : plan.characters) {
        grid.push_back(columns.cells(character, ids));
    }
    return grid;
}

} // namespace

tl::expected<Plan, QString>
CommandLine::planToImportInto(const Arguments& arguments,
                              const std::vector<ImportSource>& sources) const {
    if (QFileInfo::exists(arguments.output)) {
        return PlanFile::load(arguments.output)
            .and_then([&](Plan&& plan) -> tl::expected<Plan, QString> {
                if (!arguments.ruleSet.isEmpty() &&
                    !contains(variantsOf(plan.ruleSet), arguments.ruleSet.toStdString())) {
                    return tl::unexpected(
                        tr("%1 is a plan for %2, not for %3.")
                            .arg(arguments.output, qs(plan.ruleSet), arguments.ruleSet));
                }
                return std::move(plan);
            });
    }
    QString id = arguments.ruleSet;
    for (auto source = sources.begin(); id.isEmpty() && source != sources.end(); ++source) {
        id = qs(GuildImport::ruleSetOf(*source).value_or(""));
    }
    if (id.isEmpty()) {
        return tl::unexpected(tr("Nothing says which game this is. Give --ruleset, one of: %1.")
                                  .arg(qs(listed(ruleSetIds()))));
    }
    return ruleSetNamed(id).map(
        [](const RuleSet* rules) { return Plan{.ruleSet = rules->info().id}; });
}

int CommandLine::import(const Arguments& arguments) {
    using Status = ImportEntry::Status;
    const GuildFiles::Sources sources = GuildFiles::load(arguments.files);
    tl::expected<Plan, QString> plan = planToImportInto(arguments, sources.read);
    if (!plan) {
        return fail((sources.errors + QStringList{plan.error()}).join('\n'), badInput);
    }

    const RuleSet& rules = rulesOf(*plan);
    const Glossary words(rules.info());
    GuildImport merge(*plan, rules, words, rules.info().stock);
    for (const ImportSource& source : sources.read) {
        merge.add(source);
    }
    const ImportPreview preview = merge.preview(QDate::currentDate());

    for (const ImportRemark& warning : preview.warnings) {
        warn(warning.text());
    }
    QStringList problems = sources.errors;
    for (const ImportRemark& problem : preview.problems()) {
        problems << problem.text();
    }
    if (std::ssize(preview.entries) == preview.count(Status::Unreadable)) {
        return fail((problems << tr("There is no member to import.")).join('\n'), badInput);
    }
    if (!problems.isEmpty() && !arguments.skipBad) {
        return fail((problems << tr("Nothing was imported. With --skip-bad, the rest would be."))
                        .join('\n'),
                    badInput);
    }
    for (const QString& problem : problems) {
        warn(problem);
    }

    if (preview.characters != std::exchange(plan->characters, preview.characters)) {
        if (const auto saved = PlanFile::save(*plan, arguments.output); !saved) {
            return fail(saved.error(), badInput);
        }
    }
    m_out << (arguments.json ? jsonText({{"new", namesWith(preview, Status::New)},
                                         {"changed", namesWith(preview, Status::Changed)},
                                         {"unchanged", namesWith(preview, Status::Unchanged)},
                                         {"skipped", QJsonArray::fromStringList(problems)}})
                             : tr("New: %1.  Changed: %2.  Unchanged: %3.  Unreadable: %4.")
                                   .arg(preview.count(Status::New))
                                   .arg(preview.count(Status::Changed))
                                   .arg(preview.count(Status::Unchanged))
                                   .arg(preview.count(Status::Unreadable) + sources.errors.size()))
          << '\n';
    return done;
}

int CommandLine::exportPlan(const Plan& plan, const Glossary& words, const Arguments& arguments) {
    const RuleSet& rules = rulesOf(plan);
    const QString& path = arguments.output;
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "csv" && suffix != "xlsx" && suffix != "html") {
        return fail(tr("The name after -o must end in .csv, .xlsx or .html."), badUsage);
    }

    tl::expected<void, QString> saved;
    if (suffix == "html") {
        const auto matrix = std::make_shared<const Matrix>(
            makeMatrix(rules, plan.characters, {.attack = normalAttack}));
        const Report::Contents contents{QFileInfo(path).completeBaseName(),
                                        words.name("game", plan.ruleSet) + ". " +
                                            tr("Everyone uses the normal hit."),
                                        briefRoster(plan, rules, words),
                                        {matrix, HeatMap::Measure::Damage, {}, {}}};
        saved = PlanFile::write(Report::html(plan, rules, words, contents), path);
    } else {
        saved = GuildFiles::saveTable(guildTable(plan, rules, words), path);
    }
    if (saved && arguments.json) {
        m_out << jsonText({{"file", path}, {"members", static_cast<int>(plan.characters.size())}})
              << '\n';
    }
    return saved ? done : fail(saved.error(), badInput);
}

int CommandLine::share(const Plan& plan, const Glossary& words, const Arguments& arguments) {
    const Result<QString> code = attempt(
        [&] { return ShareCode::write(plan, characterNamed(plan, arguments.stats.character)); });
    if (!code) {
        return fail(words.text(code.error()), badInput);
    }
    m_out << (arguments.json ? jsonText({{"code", *code}}) : *code) << '\n';
    return done;
}

int CommandLine::readGear(const Arguments& arguments) {
    const auto rules = ruleSetNamed(arguments.ruleSet);
    if (!rules) {
        return fail(rules.error(), badInput);
    }
    const GameInfo& game = (*rules)->info();
    const Glossary words(game);
    if (arguments.command == Arguments::Command::Catalog) {
        return readCatalog(game, words, arguments);
    }

    const Tooltip reader(game, words, game.stock);
    const auto pasted =
        PlanFile::read(arguments.files.front()).and_then([&](const QByteArray& bytes) {
            return reader.read(decodeText(bytes));
        });
    if (!pasted) {
        return fail(tr("Cannot open %1. %2").arg(arguments.files.front(), pasted.error()),
                    badInput);
    }
    for (const QString& line : pasted->unread()) {
        warn(tr("Not understood: %1").arg(line));
    }
    if (pasted->item.slot.empty()) {
        warn(tr("The text does not say where the item is worn."));
    }
    m_out << (arguments.json ? qs(Tooltip::json(*pasted)) : reader.write(pasted->item).trimmed())
          << '\n';
    return done;
}

int CommandLine::readCatalog(const GameInfo& game, const Glossary& words,
                             const Arguments& arguments) {
    const auto catalog = CatalogFile::read(game, arguments.files.front(), arguments.names);
    if (!catalog) {
        return fail(catalog.error(), badInput);
    }
    for (const QString& warning : catalog->warnings) {
        warn(warning);
    }
    if (arguments.json) {
        m_out << qs(CatalogFile::json(*catalog)) << '\n';
    } else {
        Tables(m_out, words).print(game, *catalog);
    }
    return done;
}

} // namespace yunque
