#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void require(bool holds, const char* promise) {
    if (!holds) {
        qFatal("Broken promise: %s", promise);
    }
}

const Glossary& wordsOf(const RuleSet& rules) {
    static std::map<const RuleSet*, Glossary> words;
    return words.try_emplace(&rules, rules.info()).first->second;
}

void importAndReopen(const RuleSet& rules, const QByteArray& bytes) {
    static std::map<const RuleSet*, GuildImport> empty;
    Plan plan{.ruleSet = rules.info().id};
    GuildImport import =
        empty.try_emplace(&rules, plan, rules, wordsOf(rules), rules.info().stock).first->second;

    import.add({"input", bytes});
    plan.characters = import.preview(QDate(2026, 1, 1)).characters;
    require(openPlan(writePlan(plan)).has_value(), "an imported plan opens again");
}

} // namespace yunque::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::vector<std::string> ids = yunque::ruleSetIds();
    if (size > 0) {
        const std::string& id = ids[static_cast<unsigned char>(data[0]) % ids.size()];
        yunque::test::fuzz(yunque::ruleSet(id),
                           QByteArray(data + 1, static_cast<qsizetype>(size - 1)));
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
