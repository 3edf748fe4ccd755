#include "app/cli/guild_commands.h"

#include "app/cli/game_options.h"
#include "app/io/plans/plan_file.h"
#include "app/io/roster/report.h"
#include "app/io/share/share_code.h"
#include "app/text/strings.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"

#include "app/cli/table_writer.h"
#include "app/io/roster/answers/all_answers.h"
#include "app/io/roster/answers/ranking_posts.h"
#include "app/io/roster/member_list.h"
#include "core/sheets/assumed.h"
#include <QFileInfo>

namespace yunque {
namespace {

using Status = ImportEntry::Status;

Json listOf(const QStringList& texts) {
    return writeEach(texts, [](const QString& text) { return text.toStdString(); });
}

Json namesWith(const ImportPreview& preview, Status status) {
    QStringList names;
    for (const ImportEntry& entry : preview.entries) {
        if (entry.status == status) {
            names << entry.name;
        }
    }
    return listOf(names);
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

/// A plan that a program wrote may have no ids.
Plan withIds(Plan plan) {
    std::set<CharacterId> taken;
    for (Character& character : plan.characters) {
        while (character.id.empty() || !taken.insert(character.id).second) {
            character.id += '/' + character.name;
        }
    }
    return plan;
}

Json rankedJson(const GameInfo& game, const RankedMember& member) {
    const Character& character = member.character;
    Json object{{"name", character.name},
                {"class", character.classId},
                {"level", character.level},
                {"given", member.figures.given},
                {"assumed", assumedIds(game, character)}};
    if (const std::optional<Rating>& rating = member.rating) {
        const std::string fix = member.fix.stat(game);
        object.update({{"edge", game.playersFight ? Json(rating->score) : Json()},
                       {"damage", rating->offence},
                       {"survival", game.playersFight ? Json(rating->defence) : Json()},
                       {"fix_first", fix.empty() ? Json() : Json(fix)},
                       {"wasted", member.fix.wasted.has_value()}});
    } else {
        object["reason"] = member.problem ? member.problem->message.code : "too_little";
    }
    return object;
}

/// Without its bars.
void printPost(QTextStream& out, const Glossary& words, const Post& post) {
    out << post.title << '\n' << (post.lack.isEmpty() ? post.summary : post.lack) << '\n';
    for (const Post::Part& part : post.parts) {
        QList<QStringList> rows(std::ssize(part.entries) + 1);
        QString alignment;
        for (std::size_t column = 0; column < post.columns.size(); ++column) {
            if (post.columns[column].heading.isEmpty()) {
                continue;
            }
            alignment += post.columns[column].numeric ? '>' : '<';
            rows.front() << post.columns[column].heading;
            for (qsizetype row = 1; row < rows.size(); ++row) {
                rows[row] << part.entries[row - 1].cells[column].text;
            }
        }
        if (part.entries.empty()) {
            out << '\n' << part.title << ": " << part.text << '\n';
        } else {
            TableWriter(out, words).table(rows, alignment);
        }
    }
    out << '\n' << post.note << '\n';
}

} // namespace

ExitStatus GuildCommands::import() {
    const GuildFiles::Sources sources = GuildFiles::load(m_arguments.files, m_arguments.encoding);
    const auto lock = PlanFile::lock(m_arguments.output);
    if (!lock) {
        return m_console.refuseInput(lock.error());
    }
    auto plan = QFileInfo::exists(m_arguments.output) ? existingPlan() : newPlan(sources.read);
    if (!plan) {
        return m_console.refuseInput((sources.errors + QStringList{plan.error()}).join('\n'));
    }
    const RuleSet& rules = rulesOf(*plan);
    const auto stock = chosenStock(rules.info(), m_arguments, m_console);
    if (!stock) {
        return m_console.refuseInput(stock.error());
    }

    GuildImport merge(*plan, rules, Glossary(rules.info()), *stock);
    merge.setFilling(!m_arguments.noFill);
    for (const ImportSource& source : sources.read) {
        merge.add(source);
    }
    if (!m_arguments.team.isEmpty()) {
        merge.setTeamOfAll(m_arguments.team);
    }
    return finishImport(*std::move(plan), merge.preview(QDate::currentDate()), sources.errors);
}

ExitStatus GuildCommands::exportPlan(const Plan& plan, const Glossary& words) {
    const QString& path = m_arguments.output;
    const auto saved = path.endsWith(".html", Qt::CaseInsensitive)
                           ? saveReport(withIds(plan), words)
                           : saveTable(plan, words);
    if (!saved) {
        return m_console.refuseInput(saved.error());
    }
    const auto members =
        static_cast<int>(std::ranges::count_if(plan.characters, [&](const Character& one) {
            return !isMonster(ruleSet(plan.ruleSet).info(), one);
        }));
    return m_arguments.json
               ? m_console.answer(Json{{"file", path.toStdString()}, {"members", members}})
               : ExitStatus::Done;
}

ExitStatus GuildCommands::rankMembers(const Plan& given, const Glossary& words) {
    const Plan plan = withIds(given);
    View view;
    const GuildScope scope(plan, view);
    const std::vector<std::string> teams = scope.teams();
    auto team = std::ranges::find(teams, m_arguments.team.toStdString());
    team = team != teams.end()
               ? team
               : std::ranges::find(teams, nameKey(m_arguments.team),
                                   [](const std::string& name) { return nameKey(qs(name)); });
    if (!m_arguments.team.isEmpty() && team == teams.end()) {
        return m_console.refuseInput(teams.empty() ? tr("The plan has no teams.")
                                                   : tr("The plan has no team “%1”. It has: %2.")
                                                         .arg(m_arguments.team, qs(listed(teams))));
    }
    view.guild.ours = team == teams.end() ? std::string() : *team;

    const Result<Ranking> ranking = attempt([&] { return rank(scope.rankRequest(true)); });
    if (!ranking) {
        return m_console.refuseInput(words.text(ranking.error()));
    }
    if (!m_arguments.json) {
        const RankingPosts posts(scope, words, *ranking);
        printPost(m_console.out(), words, posts.ranking());
        m_console.out() << '\n';
        printPost(m_console.out(), words, posts.fixes());
        return ExitStatus::Done;
    }
    Json answer{{"level", ranking->yardstick.typicalLevel.value_or(0)},
                {"members", Json::array()},
                {"unranked", Json::array()}};
    for (const std::shared_ptr<const RankedMember>& member : ranking->members) {
        answer[member->rating ? "members" : "unranked"].push_back(
            rankedJson(scope.game(), *member));
    }
    return m_console.answer(answer);
}

ExitStatus GuildCommands::share(const Plan& plan, const Glossary& words) {
    const Result<QString> code = attempt(
        [&] { return ShareCode::write(plan, characterNamed(plan, m_arguments.stats.character)); });
    if (!code) {
        return m_console.refuseInput(words.text(code.error()));
    }
    return m_arguments.json ? m_console.answer(Json{{"code", code->toStdString()}})
                            : m_console.answer(*code);
}

tl::expected<Plan, QString> GuildCommands::existingPlan() const {
    tl::expected<Plan, QString> plan = PlanFile::load(m_arguments.output);
    const QString& wanted = m_arguments.ruleSet;
    if (plan && !wanted.isEmpty() && !contains(variantsOf(plan->ruleSet), wanted.toStdString())) {
        return tl::unexpected(
            tr("%1 is a plan for %2, not for %3.")
                .arg(Files::shown(m_arguments.output), qs(plan->ruleSet), wanted));
    }
    return plan;
}

tl::expected<Plan, QString> GuildCommands::newPlan(const std::vector<ImportSource>& sources) const {
    QString id = m_arguments.ruleSet;
    for (auto source = sources.begin(); id.isEmpty() && source != sources.end(); ++source) {
        id = qs(GuildImport::ruleSetOf(*source).value_or(""));
    }
    if (id.isEmpty()) {
        return tl::unexpected(tr("Nothing says which game this is. Give --ruleset, one of: %1.")
                                  .arg(qs(listed(ruleSetIds()))));
    }
    return gameNamed(id).map([](const GameInfo* game) { return Plan{.ruleSet = game->id}; });
}

ExitStatus GuildCommands::finishImport(Plan plan, const ImportPreview& preview,
                                       const QStringList& unopened) {
    m_console.warn(preview.groupedWarnings());
    QStringList problems = unopened;
    for (const ImportRemark& problem : preview.problems()) {
        problems << problem.text();
    }
    if (std::ssize(preview.entries) == preview.count(Status::Unreadable)) {
        problems << tr("There is no member to import.");
        return m_console.refuseInput(problems.join('\n'));
    }
    if (!problems.isEmpty() && !m_arguments.skipBad) {
        problems << tr("Nothing was imported. With --skip-bad, the rest would be.");
        return m_console.refuseInput(problems.join('\n'));
    }
    m_console.warn(problems);

    if (plan.characters != preview.characters) {
        plan.characters = preview.characters;
        plan.guild = preview.records;
        if (const auto saved = PlanFile::save(plan, m_arguments.output); !saved) {
            return m_console.refuseInput(saved.error());
        }
    }
    if (m_arguments.json) {
        return m_console.answer(Json{{"new", namesWith(preview, Status::New)},
                                     {"changed", namesWith(preview, Status::Changed)},
                                     {"unchanged", namesWith(preview, Status::Unchanged)},
                                     {"skipped", listOf(problems)}});
    }
    return m_console.answer(preview.summary(unopened.size()));
}

tl::expected<void, QString> GuildCommands::saveTable(const Plan& plan,
                                                     const Glossary& words) const {
    const Grid table = guildTable(plan, rulesOf(plan), words);
    return GuildFiles::saveTable(table, m_arguments.output).map([&] {
        m_console.warn(GuildFiles::lossesIn(table, m_arguments.output));
    });
}

tl::expected<void, QString> GuildCommands::saveReport(const Plan& plan,
                                                      const Glossary& words) const {
    const RuleSet& rules = rulesOf(plan);
    const bool byFights = rules.info().wholeFights;
    const auto matrix = std::make_shared<const Matrix>(
        makeMatrix(rules, plan.characters, {.attack = byFights ? rotationAttack : normalAttack}));
    const QString subtitle =
        byFights ? tr("By whole fights, as estimates.") : tr("Everyone uses the normal hit.");
    const View view;
    const auto answers = attempt([&] { return allAnswers({plan, view}, words, matrix); });
    if (!answers) {
        return tl::unexpected(words.text(answers.error()));
    }
    const Report::Contents contents{
        .title = QFileInfo(m_arguments.output).completeBaseName(),
        .subtitle = subtitle,
        .roster = briefRoster(plan, rules, words),
        .map = {matrix, byFights ? HeatMap::Shading::Edge : HeatMap::Shading::Damage, {}, {}},
        .answers = *answers,
    };
    return Files::exportTo(Report::html(plan, rules, words, contents), m_arguments.output);
}

} // namespace yunque
