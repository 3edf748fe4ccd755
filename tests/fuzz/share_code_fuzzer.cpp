// A share code, and the packed bytes that its checksums would keep a fuzzer from reaching.
#include "app/io/share/packed_json.h"
#include "app/io/share/share_code.h"
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    if (!ShareCode::findAll(QString::fromUtf8(bytes)).empty()) {
        importAndReopen(rules, bytes);
    }
    if (const auto json = unpackJson(bytes)) {
        importAndReopen(rules, QByteArray::fromStdString(json->dump()));
    }
}

} // namespace yunque::test
