// A guild table as text.
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    importAndReopen(rules, bytes);
    GridFile::fromClipboard(QString::fromUtf8(bytes));
}

} // namespace yunque::test
