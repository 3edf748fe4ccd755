// A server's rules file.
#include "core/games/server_rules.h"
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    const std::string& id = rules.info().id;
    const auto changes = attempt([&] { return readRulesFile(id, bytes.toStdString()); });
    if (changes) {
        require(readServerRules(id, writeServerRules(id, *changes)) == *changes,
                "rules read back the same");
    } else {
        require(!wordsOf(rules).text(changes.error()).isEmpty(), "a refusal has words");
    }
}

} // namespace yunque::test
