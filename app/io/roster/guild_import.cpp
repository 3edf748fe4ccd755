#include "app/io/roster/guild_import.h"

#include "app/io/decode.h"
#include "app/io/roster/member_table.h"
#include "app/io/share/share_code.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"

namespace yunque {
namespace {

QString textOf(const ImportSource& source) {
    return GridFile::isWorkbook(source.bytes) ? QString() : decodeText(source.bytes);
}

bool isJson(const QString& text) {
    const QStringView start = QStringView(text).trimmed();
    return start.startsWith('{') && (start.size() == 1 || start.mid(1).trimmed().startsWith('"'));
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
};

GuildImport::GuildImport(const Plan& plan, const RuleSet& rules, const Glossary& words,
                         std::span<const StockItem> stock)
    : m_plan(plan), m_columns(rules, words, stock),
      m_index(std::make_shared<const HeadingIndex>(m_columns.context())) {}

void GuildImport::add(const ImportSource& source) {
    const QString text = textOf(source);
    if (isJson(text)) {
        addPlan(source.name, text);
        return;
    }

    auto grid = GridFile::read(source.bytes, [&](const Grid& candidate) {
        const int known = findHeadingRow(candidate, *m_index).known;
        return known > 1 ? known : 0;
    });
    const HeadingRow headings = grid ? findHeadingRow(*grid, *m_index) : HeadingRow();
    const bool surelyTable = headings.hasName && headings.known > 1;
    if (!surelyTable && !ShareCode::findAll(text).empty()) {
        addCodes(source.name, text);
    } else if (!grid) {
        addProblem(source.name, grid.error());
    } else if (headings.known > 0) {
        addTable(source, std::move(*grid));
    } else if (GridFile::isWorkbook(source.bytes) ? grid->empty() : text.trimmed().isEmpty()) {
        addProblem(source.name, tr("It is empty."));
    } else {
        addProblem(source.name, tr("It holds no share code, no plan, and no table with headings "
                                   "such as Name, Class and Level."));
    }
}

void GuildImport::mapHeading(std::size_t heading, const QString& columnId) {
    ImportHeading& mapped = m_headings.at(heading);
    const bool exists = m_columns.context().column(columnId) != nullptr;
    mapped.columnId = exists ? columnId : QString();
    mapped.state = exists ? ImportHeading::State::Mapped : ImportHeading::State::Ignored;
}

ImportPreview GuildImport::preview(QDate today) const {
    const QString fingerprint = ShareCode::fingerprint(m_plan);
    MemberMerge merge(m_plan.characters, m_columns, today);
    for (const std::shared_ptr<const Part>& part : m_parts) {
        const ImportPlace place{part->source};
        merge.startSource();
        if (!part->problem.isEmpty()) {
            merge.refuse(place, {}, {{place, part->problem}});
        } else if (part->table) {
            part->table->mergeInto(
                merge,
                std::span(m_headings).subspan(part->firstHeading, part->table->headings().size()));
        } else if (part->fingerprint != fingerprint && !part->characters.empty()) {
            merge.warn({place, tr("“%1” was planned with other server rules than this plan's, so "
                                  "the results may differ.")
                                   .arg(qs(part->characters.front().name))});
        }
        for (const Character& character : part->characters) {
            merge.mergeCharacter(place, character, part->gear);
        }
    }
    return std::move(merge).finish();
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
    return headed(GridFile::read(pastedText.toUtf8(), headed).value_or(Grid()));
}

void GuildImport::addTable(const ImportSource& source, Grid grid) {
    const auto part = std::make_shared<Part>();
    part->source = source.name;
    part->firstHeading = m_headings.size();
    part->table.emplace(m_columns.context(), *m_index, source, std::move(grid));
    append(m_headings, part->table->headings());
    m_parts.push_back(part);
}

void GuildImport::addPlan(const QString& source, const QString& text) {
    const Result<Plan> plan = readPlan(text.toStdString());
    const QString problem =
        plan ? whyForeign(plan->ruleSet) : m_columns.context().words.text(plan.error());
    if (!problem.isEmpty()) {
        addProblem(source, problem);
        return;
    }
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
