#include "app/models/advice/readings_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/shown_totals.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Cell> ReadingsModel::headings() const {
    return {{}, {}, {}};
}

std::vector<Row> ReadingsModel::rows() {
    if (game().rivalOptions.empty()) {
        return {};
    }
    if (m_rules.empty()) {
        m_rules = editableRules(game().id);
        std::erase_if(m_rules,
                      [](const EditableRule& rule) { return rule.group != "coefficients"; });
    }

    const auto nameOf = [this](const EditableRule& rule) {
        return words().stat(rule.names.front().id) + ' ' +
               words().name("per", rule.names.back().id);
    };
    const auto choices = [this, nameOf] {
        std::vector<Choice> all;
        all.reserve(m_rules.size());
        for (const EditableRule& rule : m_rules) {
            all.push_back({.text = nameOf(rule), .pick = [this, path = rule.path] {
                               return selection().changeView(
                                   [&](View& view) { view.readings = {path}; });
                           }});
        }
        return all;
    };

    using Readings = View::Readings;
    const auto& [path, stat, total, laterStat, laterTotal] = selection().view().readings;
    const EditableRule* chosen = findBy(m_rules, &EditableRule::path, path);
    const EditableRule& rule = chosen == nullptr ? m_rules.front() : *chosen;
    std::vector<Row> list{
        hintRow("hint", tr("The guide says that strength, energy and agility raise defence, "
                           "reduction or rate, but not by how much. Read your character window, "
                           "add points to that stat alone, and read it again.")),
        {"rule", {pickField(nameOf(rule), choices)}},
        {"titles",
         {{}, figureCell(tr("Before"), Tone::Muted), figureCell(tr("After"), Tone::Muted)}},
        {"stat",
         {label("stat", rule.names.back().id), readingField(&Readings::stat),
          readingField(&Readings::laterStat)}},
        {"total",
         {label("stat", rule.names.front().id), readingField(&Readings::total),
          readingField(&Readings::laterTotal)}},
    };
    if (stat && total && laterStat && laterTotal && *stat != *laterStat) {
        const double perPoint = (*laterTotal - *total) / (*laterStat - *stat);
        list.push_back({"apply",
                        {buttonCell(tr("Use %1 a point").arg(formatNumber(perPoint, 6)), "check",
                                    [this, rule, perPoint] { return apply(rule, perPoint); })}});
    }
    const Result<RuleChanges> changes =
        attempt([&] { return readServerRules(game().id, document().plan().serverRules); });
    if (const std::optional<RuleValue> value =
            findValue(changes.value_or(RuleChanges()), rule.path)) {
        list.push_back(hintRow(
            "now",
            tr("This plan uses %1 a point.").arg(formatNumber(std::get<double>(*value), 6))));
    }
    return {section("/readings", tr("What the guide leaves out"), std::move(list))};
}

Cell ReadingsModel::readingField(std::optional<double> View::Readings::* reading) {
    const auto take = [this, reading](const QString& typed) {
        const std::optional<double> value =
            parseWhole(typed) ? parseWhole(typed) : parseDecimal(typed);
        if (!value && !typed.trimmed().isEmpty()) {
            return refuse(tr("“%1” is not a number.").arg(typed));
        }
        return selection().changeView([&](View& view) { view.readings.*reading = value; });
    };
    const std::optional<double> value = selection().view().readings.*reading;
    return settledNumberCell(value ? formatNumber(*value, 2) : QChar(0x2014),
                             value ? QString::number(*value, 'g', 12) : QString(), take);
}

/// What was typed from the game already holds the coefficient, so those totals stay.
bool ReadingsModel::apply(const EditableRule& rule, double perPoint) {
    std::string rules;
    std::vector<Character> characters = document().characters();
    const Result<void> made = attempt([&] {
        checkRule(rule, perPoint);
        RuleChanges changes = readServerRules(game().id, document().plan().serverRules);
        changes[rule.path] = perPoint;
        rules = writeServerRules(game().id, changes);
        for (Character& one : characters) {
            keepTotalsUnder(document().rules(), ruleSet(game().id, rules), one);
        }
    });
    if (!made) {
        return refuse(words().text(made.error().message));
    }

    const QString description = tr("fix a figure from two readings");
    document().undoStack().beginMacro(description);
    const bool done = document().setServerRules(rules) &&
                      document().replaceCharacters(std::move(characters), description);
    document().undoStack().endMacro();
    return done;
}

} // namespace yunque
