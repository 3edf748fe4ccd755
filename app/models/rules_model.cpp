#include "app/models/rules_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {
namespace {

QString editable(const RuleValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return editableStat({}, *number);
    }
    const std::string* formula = std::get_if<std::string>(&value);
    return formula == nullptr ? QString() : qs(*formula);
}

RuleValue parsed(const EditableRule& rule, const QString& typed) {
    if (typed.trimmed().isEmpty()) {
        return {};
    }
    if (rule.isFormula()) {
        return typed.toStdString();
    }
    const std::optional<double> number = rule.decimals ? parseDecimal(typed) : parseWhole(typed);
    if (!number) {
        throw Refusal({rule.decimals ? "expected_number" : "expected_whole",
                       {{"found", typed.toStdString()}}});
    }
    return *number;
}

} // namespace

RulesModel::RulesModel(const Document& document)
    : m_document(document), m_rules(editableRules(document.game().id)) {
    m_draft.rules = makeRuleSet(document.game().id, {});
}

void RulesModel::setChanges(RuleChanges changes) {
    m_draft = {.rules = makeRuleSet(m_document.game().id, changes)};
    m_draft.changes = std::move(changes);
    announce();
}

QString RulesModel::nameOf(const EditableRule& rule) const {
    QStringList names;
    for (const Term& term : rule.names) {
        names << m_document.words().name(term.kind, term.id);
    }
    // Two classes may have a skill of the same name.
    const std::vector<AttackInfo>& attacks = m_document.game().attacks;
    const AttackInfo* attack = findBy(attacks, &AttackInfo::id, rule.names.front().id);
    const auto namesake = [&](const AttackInfo& other) {
        return &other != attack && m_document.words().name("attack", other.id) == names.front();
    };
    if (attack != nullptr && rule.names.front().kind == "attack" &&
        std::ranges::any_of(attacks, namesake)) {
        names.front() += " (" + m_document.words().name("class", attack->classId) + ')';
    }
    return names.join(QStringLiteral(" · "));
}

void RulesModel::filter(const QString& search, bool changedOnly) {
    m_search = folded(search).simplified();
    m_changedOnly = changedOnly;
    refresh();
}

int RulesModel::beginTyping() {
    m_beforeTyping = m_draft;
    return ++m_run;
}

void RulesModel::endTyping(int run, bool keep) {
    if (run != m_run) {
        return;
    }
    ++m_run;

    // A text that ends up bad takes back the good ones that were typed on the way to it.
    const bool bad = m_current != nullptr && m_draft.faults.contains(m_current->path);
    if (keep && bad) {
        m_beforeTyping.faults = m_draft.faults;
    }
    if (!keep || bad) {
        m_draft = m_beforeTyping;
        announce();
    }
}

std::vector<Cell> RulesModel::headings() const {
    return {{.text = tr("Rule")}, {.text = tr("On this server")}, {}};
}

std::vector<Row> RulesModel::rows() {
    const Glossary& words = m_document.words();
    std::vector<Row> list;
    for (const EditableRule& rule : m_rules) {
        if (!matches(rule)) {
            continue;
        }
        if (list.empty() || list.back().key != qs(rule.group)) {
            list.push_back(section(qs(rule.group), words.name("rule_group", rule.group), {}));
            list.back().cells.front().tip = words.tip("rule_group", rule.group);
        }
        list.back().children.push_back(ruleRow(rule));
    }
    if (list.empty()) {
        list.push_back(
            m_search.isEmpty()
                ? noticeRow("/none", "check", tr("Nothing differs from the built-in rules."), {})
                : noticeRow("/none", "search", tr("Nothing matches"),
                            tr("Try fewer words, in either language.")));
    }
    return list;
}

bool RulesModel::matches(const EditableRule& rule) const {
    if (m_changedOnly && !changes().contains(rule.path) && !faults().contains(rule.path) &&
        &rule != m_current) {
        return false;
    }
    QString text = ' ' + m_document.words().keywords("rule_group", rule.group);
    for (const Term& term : rule.names) {
        text += ' ' + folded(m_document.words().keywords(term.kind, term.id));
    }
    return std::ranges::all_of(m_search.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(' ' + word); });
}

Row RulesModel::ruleRow(const EditableRule& rule) {
    const std::optional<Fault> fault = findValue(faults(), rule.path);
    const bool differs = changes().contains(rule.path);
    const QString text =
        fault ? fault->typed : editable(valueOr(changes(), rule.path, rule.builtIn));
    const QString builtIn = editable(rule.builtIn).isEmpty() ? tr("none") : editable(rule.builtIn);

    Row row{.key = qs(rule.path), .select = [this, &rule] {
                m_current = &rule;
                Q_EMIT changed();
            }};
    row.cells.push_back(
        {.text = nameOf(rule),
         .tip = m_document.words().tip(rule.names.back().kind, rule.names.back().id),
         .icon = fault     ? "warning"
                 : differs ? "pencil"
                           : "",
         .iconTone = fault ? Tone::Bad : Tone::Accent,
         .bold = differs});
    const auto take = [this, &rule](const QString& typed) {
        type(rule, typed);
        return true;
    };
    row.cells.push_back({.text = text.isEmpty() ? tr("none") : text,
                         .detail = differs || fault ? tr("Built in: %1").arg(builtIn) : QString(),
                         .tip = fault ? fault->cause : text,
                         .tone = fault            ? Tone::Bad
                                 : text.isEmpty() ? Tone::Muted
                                                  : Tone::Normal,
                         .editor = Cell::Number{{text, take}}});
    if (differs || fault) {
        row.cells.push_back(removeCell(tr("Back to the built-in value"), [this, &rule] {
            type(rule, editable(rule.builtIn));
            return true;
        }));
    }
    return row;
}

void RulesModel::type(const EditableRule& rule, const QString& typed) {
    m_current = &rule;
    const Result<void> taken = attempt([&] {
        const RuleValue value = parsed(rule, typed);
        checkRule(rule, value);
        RuleChanges wanted = changes();
        setOrErase(wanted, rule.path, value == rule.builtIn ? std::nullopt : std::optional(value));
        m_draft.rules = makeRuleSet(m_document.game().id, wanted);
        m_draft.changes = std::move(wanted);
    });

    m_draft.faults.erase(rule.path);
    if (!taken) {
        const Message& cause = taken.error().message;
        const std::optional<Argument> position = findValue(cause.arguments, "position");
        m_draft.faults[rule.path] = {
            typed, m_document.words().text(cause),
            position ? std::optional(static_cast<int>(std::get<double>(*position))) : std::nullopt};
    }
    announce();
}

void RulesModel::announce() {
    refresh();
    Q_EMIT changed();
}

} // namespace yunque
