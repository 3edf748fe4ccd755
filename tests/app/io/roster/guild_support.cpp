#include "tests/app/io/roster/guild_support.h"

#include "core/sheets/make_sheet.h"

namespace yunque::test {

GuildImport importInto(const Plan& plan, const std::vector<ImportSource>& sources) {
    const RuleSet& rules = ruleSet(plan.ruleSet);
    GuildImport import(plan, rules, Glossary(rules.info()), rules.info().stock);
    for (const ImportSource& source : sources) {
        import.add(source);
    }
    return import;
}

ImportPreview previewOf(const GuildImport& import) {
    return import.preview(QDate::fromString(importDay, Qt::ISODate));
}

ImportPreview imported(const Plan& plan, const QByteArray& bytes) {
    return previewOf(importInto(plan, {{"file", bytes}}));
}

Plan merged(Plan plan, const QByteArray& bytes) {
    const ImportPreview preview = imported(plan, bytes);
    EXPECT_EQ(textOf(preview.problems()), "");
    plan.characters = preview.characters;
    plan.guild = preview.records;
    return plan;
}

std::string textOf(const std::vector<ImportRemark>& remarks) {
    std::string text;
    for (const ImportRemark& remark : remarks) {
        text += remark.text().toStdString() + '\n';
    }
    return text;
}

double totalOf(const Plan& plan, std::size_t character, const std::string& stat) {
    const RuleSet& rules = ruleSet(plan.ruleSet);
    return makeSheet(rules, plan.characters.at(character))
        .fighter.totals[rules.info().indexOf(stat)];
}

} // namespace yunque::test
