#include "app/io/roster/guild_import.h"

#include "app/io/decode.h"
#include "app/io/roster/bare_list.h"
#include "app/io/roster/member_table.h"
#include "app/io/share/share_code.h"
#include "app/text/strings.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"

#include <iterator>

namespace yunque {
namespace {

QString textOf(const ImportSource& source) {
    return GridFile::isWorkbook(source.bytes) ? QString()
                                              : decodeText(source.bytes, source.encoding);
}

bool isJson(const QString& text) {
    const QStringView start = QStringView(text).trimmed();
    return start.startsWith('{') && (start.size() == 1 || start.mid(1).trimmed().startsWith('"'));
}

void giveMeaning(const TableContext& context, ImportHeading& heading, const QString& columnId) {
    using State = ImportHeading::State;
    const bool exists = context.column(columnId) != nullptr;
    heading.columnId = exists ? columnId : QString();
    heading.state = exists                         ? State::Mapped
                    : columnId == GuildImport::own ? State::Own
                                                   : State::Ignored;
}

} // namespace

/// What one source holds, or one character of it.
struct GuildImport::Part {
    QString source;
    std::optional<MemberTable> table;
    std::size_t firstHeading = 0;
    std::vector<Character> characters;
    MemberMerge::Gear gear = MemberMerge::Gear::WornSet;
    QString fingerprint;
    QString problem;
    QString warning;
};

GuildImport::GuildImport(const Plan& plan, const RuleSet& rules, const Glossary& words,
                         std::span<const StockItem> stock)
    : m_plan(plan), m_columns(rules, words, stock),
      m_index(std::make_shared<const HeadingIndex>(m_columns.context())) {}

void GuildImport::add(const ImportSource& source) {
    const bool isWorkbook = GridFile::isWorkbook(source.bytes);
    const auto [text, encoding] =
        isWorkbook ? DecodedText() : decode(source.bytes, source.encoding);
    m_sources.push_back({source.name, source.bytes, encoding});
    if (isJson(text)) {
        addPlan(source.name, text);
        return;
    }

    const auto fitness = [&](const Grid& candidate) {
        const int known = findHeadingRow(candidate, *m_index).known;
        return known > 1 ? known : 0;
    };
    auto sheets = GridFile::readSheets(source.bytes, fitness, source.encoding);
    const auto isSurelyTable = [&](const GridSheet& sheet) {
        const HeadingRow headings = findHeadingRow(sheet.grid, *m_index);
        return headings.hasName && headings.known > 1;
    };
    const auto isEmpty = [](const GridSheet& sheet) { return sheet.grid.empty(); };

    if ((!sheets || std::ranges::none_of(*sheets, isSurelyTable)) &&
        !ShareCode::findAll(text).empty()) {
        addCodes(source.name, text);
    } else if (!sheets) {
        addProblem(source.name, sheets.error());
    } else if (isWorkbook ? std::ranges::all_of(*sheets, isEmpty) : text.trimmed().isEmpty()) {
        addProblem(source.name, tr("It is empty."));
    } else if (!addSheets(source, *std::move(sheets))) {
        addProblem(source.name, tr("It holds no share code, no plan, and no table with headings "
                                   "such as Name, Class and Level."));
    }
}

void GuildImport::setEncoding(std::size_t source, const QString& encoding) {
    m_sources.at(source).encoding = encoding;
    m_parts.clear();
    m_headings.clear();
    for (const ImportSource& one : std::exchange(m_sources, {})) {
        add(one);
    }
}

void GuildImport::mapHeading(std::size_t heading, const QString& columnId) {
    ImportHeading& mapped = m_headings.at(heading);
    giveMeaning(m_columns.context(), mapped, columnId);
    if (!mapped.guessed && !mapped.text.isEmpty()) {
        m_plan.guild.headings[rememberedAs(mapped.text).toStdString()] = columnId.toStdString();
    }
}

void GuildImport::correct(const ImportCell& cell, const QString& text) {
    m_plan.guild.values[cell.columnId.toStdString()][cell.key.toStdString()] =
        text.trimmed().toStdString();
}

void GuildImport::recall(std::span<ImportHeading> headings) const {
    const QStringList kept = ownHeadingsIn(m_plan.characters);
    for (ImportHeading& heading : headings) {
        const auto meaning =
            findValue(m_plan.guild.headings, rememberedAs(heading.text).toStdString());
        if (meaning && !heading.guessed) {
            giveMeaning(m_columns.context(), heading, qs(*meaning));
        } else if (heading.state == ImportHeading::State::Unknown && kept.contains(heading.text)) {
            heading.state = ImportHeading::State::Own;
        }
    }
}

ImportPreview GuildImport::preview(QDate today, const Cancelled& cancelled) const {
    const QString fingerprint = ShareCode::fingerprint(m_plan);
    MemberMerge merge(m_plan, m_columns, today);
    std::vector<ImportTeam> teams;
    for (std::size_t at = 0; at < m_parts.size() && !isCancelled(cancelled); ++at) {
        const Part* part = m_parts[at].get();
        const ImportPlace place{part->source};
        merge.startSource();
        if (!part->problem.isEmpty()) {
            merge.refuse(place, {}, {{place, part->problem}});
        } else if (!part->warning.isEmpty()) {
            merge.warn({place, part->warning});
        } else if (part->table) {
            const MemberTable::Options options{
                std::span(m_headings).subspan(part->firstHeading, part->table->headings().size()),
                m_plan.guild, m_fills, findValue(m_teams, at), m_suggestsTeams};
            if (const std::optional<QString> team =
                    part->table->mergeInto(merge, options, cancelled)) {
                teams.push_back({at, part->source, *team});
            }
        } else if (part->fingerprint != fingerprint && !part->characters.empty()) {
            merge.warn({place, tr("“%1” was planned with other server rules than this plan's, so "
                                  "the results may differ.")
                                   .arg(qs(part->characters.front().name))});
        }
        for (const Character& character : part->characters) {
            merge.mergeCharacter(place, character, part->gear);
        }
    }

    constexpr qsizetype longestSource = 200;
    QStringList names;
    std::ranges::transform(m_sources, std::back_inserter(names), &ImportSource::name);
    ImportPreview preview = std::move(merge).finish(names.join(", ").left(longestSource), m_day);
    preview.teams = std::move(teams);
    return preview;
}

std::optional<std::string> GuildImport::ruleSetOf(const ImportSource& source) {
    const QString text = textOf(source);
    if (isJson(text)) {
        const Result<Plan> plan = readPlan(text.toStdString());
        return plan && contains(ruleSetIds(), plan->ruleSet) ? std::optional(plan->ruleSet)
                                                             : std::nullopt;
    }
    for (const auto& code : ShareCode::findAll(text)) {
        if (code && contains(ruleSetIds(), code->ruleSet)) {
            return code->ruleSet;
        }
    }
    return std::nullopt;
}

bool GuildImport::looksImportable(const QString& pastedText) {
    if (!ShareCode::findAll(pastedText).empty() ||
        (isJson(pastedText) && pastedText.contains("\"ruleset\""))) {
        return true;
    }
    QStringList names;
    for (const QString& heading : TableWords().headings("name")) {
        names << tightKey(heading);
    }
    const auto isName = [&](const GridCell& cell) { return names.contains(tightKey(cell.text)); };
    const auto headed = [&](const Grid& grid) {
        return std::ranges::any_of(grid, [&](const std::vector<GridCell>& row) {
            return row.size() > 1 && std::ranges::any_of(row, isName);
        });
    };
    const auto sheets = GridFile::readSheets(pastedText.toUtf8(), headed);
    return sheets && std::ranges::any_of(*sheets, headed, &GridSheet::grid);
}

bool GuildImport::addSheets(const ImportSource& source, std::vector<GridSheet> sheets) {
    std::erase_if(sheets, [](const GridSheet& sheet) { return sheet.grid.empty(); });

    // A lesser sheet, such as a list of choices, is read only for want of a better one.
    enum Likeness { None, Headed, Named, Bare, HiddenRoster, Roster };
    std::vector<Likeness> likeness;
    for (GridSheet& sheet : sheets) {
        joinHeadingRows(sheet, *m_index);
        const HeadingRow headings = findHeadingRow(sheet.grid, *m_index);
        const Likeness ofRoster = sheet.hidden ? HiddenRoster : Roster;
        const Likeness ofNamed = headings.known > 1 ? ofRoster : Named;
        likeness.push_back(headings.hasName ? ofNamed : headings.known > 0 ? Headed : None);
        // Under headings that name the class, a list is not bare: its other headings can be mapped.
        if (likeness.back() < HiddenRoster && !sheet.hidden && !headings.hasClass) {
            splitBareLines(m_columns.context(), sheet.grid);
            likeness.back() = guessColumns(m_columns.context(), *m_index, sheet.grid).empty()
                                  ? likeness.back()
                                  : Bare;
        }
    }
    const Likeness best = likeness.empty() ? None : std::ranges::max(likeness);
    if (best == None) {
        return false;
    }

    for (std::size_t at = 0; at < sheets.size(); ++at) {
        const auto part = std::make_shared<Part>();
        part->source = sheets.size() == 1 ? source.name
                                          : tr("%1, sheet “%2”").arg(source.name, sheets[at].name);
        if (likeness[at] == best) {
            part->firstHeading = m_headings.size();
            part->table.emplace(m_columns.context(), *m_index,
                                ImportSource{part->source, source.bytes, source.encoding},
                                std::move(sheets[at]), best == Bare);
            append(m_headings, part->table->headings());
            recall(std::span(m_headings).subspan(part->firstHeading));
        } else {
            part->warning = likeness[at] == HiddenRoster
                                ? tr("This sheet is hidden, so it is left out.")
                                : tr("This sheet has no headings such as Name, Class and Level, "
                                     "so it is left out.");
        }
        m_parts.push_back(part);
    }
    return true;
}

void GuildImport::addPlan(const QString& source, const QString& text) {
    Result<Plan> plan = readPlan(text.toStdString());
    const QString problem =
        plan ? whyForeign(plan->ruleSet) : m_columns.context().words.text(plan.error());
    if (!problem.isEmpty()) {
        addProblem(source, problem);
        return;
    }
    noteTypedRanges(*plan);
    m_parts.push_back(
        std::make_shared<const Part>(Part{.source = source,
                                          .characters = plan->characters,
                                          .gear = MemberMerge::Gear::WholeBag,
                                          .fingerprint = ShareCode::fingerprint(*plan)}));
}

void GuildImport::addCodes(const QString& source, const QString& text) {
    const auto codes = ShareCode::findAll(text);
    for (std::size_t i = 0; i < codes.size(); ++i) {
        const auto& code = codes[i];
        const QString place =
            codes.size() == 1 ? source : tr("%1, code %2").arg(source, QString::number(i + 1));
        const QString problem = code ? whyForeign(code->ruleSet) : code.error();
        if (problem.isEmpty()) {
            m_parts.push_back(
                std::make_shared<const Part>(Part{.source = place,
                                                  .characters = {code->character},
                                                  .fingerprint = code->rulesFingerprint}));
        } else {
            addProblem(place, problem);
        }
    }
}

void GuildImport::addProblem(const QString& source, const QString& message) {
    m_parts.push_back(std::make_shared<const Part>(Part{.source = source, .problem = message}));
}

QString GuildImport::whyForeign(const std::string& ruleSetId) const {
    const TableContext& context = m_columns.context();
    if (!contains(ruleSetIds(), ruleSetId)) {
        return tr("It is for “%1”, a game that this version does not have.").arg(qs(ruleSetId));
    }
    if (contains(variantsOf(ruleSetId), context.game.id)) {
        return {};
    }
    return tr("It is for %1 (%2), and this plan is for %3.")
        .arg(Glossary(ruleSet(ruleSetId).info()).name("game", ruleSetId), qs(ruleSetId),
             context.words.name("game", context.game.id));
}

} // namespace yunque
