// Changing bytes at random seldom leaves valid JSON or XML, so most mutations here replace a whole
// number with an extreme one, or a quoted text with another from the same input.
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cstddef>
#include <random>

namespace {

QByteArray withTokenReplaced(const QByteArray& bytes, std::minstd_rand& random) {
    static const QRegularExpression number(R"(-?\d+(\.\d+)?)");
    static const QRegularExpression quoted(R"("[^"]*")");
    constexpr std::array extremes{
        "0",          "-1",         "1",           "100",        "-100",
        "1000",       "65535",      "100000",      "-100000",    "100000000",
        "-100000000", "2000000000", "-2000000000", "2147483647", "9223372036854775807",
        "0.001",      "1e308",      "null"};

    const bool ofNumbers = random() % 2 == 0;
    QList<QRegularExpressionMatch> tokens;
    for (const auto& match :
         (ofNumbers ? number : quoted).globalMatch(QString::fromLatin1(bytes))) {
        tokens << match;
    }
    if (tokens.isEmpty()) {
        return bytes;
    }
    const auto anyToken = [&] {
        return tokens.at(static_cast<qsizetype>(random()) % tokens.size());
    };
    const QRegularExpressionMatch token = anyToken();
    const QByteArray text = ofNumbers ? QByteArray(extremes.at(random() % extremes.size()))
                                      : anyToken().captured().toLatin1();
    return QByteArray(bytes).replace(token.capturedStart(), token.capturedLength(), text);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): these are libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    const QByteArray before(data, static_cast<qsizetype>(size));
    const QByteArray after = random() % 3 == 0 ? before : withTokenReplaced(before, random);
    if (after == before || static_cast<std::size_t>(after.size()) > room) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::ranges::copy(after, data);
    return static_cast<std::size_t>(after.size());
}
// NOLINTEND(readability-identifier-naming)
