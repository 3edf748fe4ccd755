#include "app/io/tooltip/tokens.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/sheets/plan_check.h"

#include <QRegularExpression>

#include <cmath>

namespace yunque::paste {
namespace {

/// "1 500" is one number only where it could not be two bonuses' values.
QString withThousandsJoined(QString line) {
    static const QRegularExpression spaced(
        R"(^(?|\D*\d{1,3}( )\d{3}\W*|\W*\d{1,3}( )\d{3}(?: \D*)?)$)");
    if (const QRegularExpressionMatch match = spaced.match(line); match.hasMatch()) {
        line[match.capturedStart(1)] = '.';
    }
    return line;
}

Number numberOf(const QRegularExpressionMatch& match, QStringView before) {
    const QString sign = match.captured("sign");
    const bool plus = sign.startsWith('+');
    return {
        .digits = match.captured("digits"),
        .plus = plus,
        .minus = sign.startsWith(u'−') || sign == "-" || sign == u"–" || sign.endsWith("+-"),
        .dash = !sign.isEmpty() && !plus,
        .joins = !before.isEmpty() && sign != u"−" &&
                 (before.back().isLetterOrNumber() || before.back() == '%'),
        .labelled = before.trimmed().endsWith(':'),
        .bracketed = before.trimmed().endsWith('('),
        .percent = !match.captured("percent").isEmpty(),
        .thousands = !match.captured("k").isEmpty(),
        .times = !match.captured("times").isEmpty(),
    };
}

} // namespace

std::optional<double> Number::valueFor(const StatInfo& stat) const {
    std::optional<double> value;
    if (thousands) {
        const std::optional<double> count = parseDecimal(digits);
        value = count ? std::optional(std::round(*count * 1e6) / 1e3) : std::nullopt;
    } else if (!roman) {
        value = parseStat(stat, times ? 'x' + digits : digits);
    }
    if (value && minus) {
        value = -*value;
    }
    if (value && stat.unit == Unit::Multiplier && !times && (plus || minus)) {
        *value += stat.neutral();
    }
    return value && attempt([&] { checkValue(stat, *value); }) ? value : std::nullopt;
}

std::optional<int> Number::small() const {
    bool whole = false;
    const int value = digits.toInt(&whole);
    return whole && value < 100 && !minus && !percent && !thousands ? std::optional(value)
                                                                    : std::nullopt;
}

QString tidied(const QString& line) {
    QString text = line.normalized(QString::NormalizationForm_KC);
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    return text.simplified();
}

std::vector<Token> tokensOf(const QString& line, qsizetype from) {
    // One letter with digits, such as "S6", is a name and no value.
    static const QRegularExpression form(
        R"((?:(?<sign>\+-|[-+−–—~] ?)|(?<times>[x×] ?))?(?<digits>[0-9]+(?:[.,][0-9]+)*))"
        R"((?<k> ?k(?!\pL))?(?<percent> ?%)?|(?<word>[a-z][0-9]+|\pL[\pL\pM'’]*|[★☆])|[,;/|•·])",
        QRegularExpression::CaseInsensitiveOption);

    static const QRegularExpression apostrophe("['’](s$)?");

    std::vector<Token> tokens;
    for (auto matches =
             form.globalMatch(line.first(from) + withThousandsJoined(line.mid(from)), from);
         matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        Token& token = tokens.emplace_back();
        token.from = match.capturedStart();
        token.to = match.capturedEnd();
        if (match.capturedLength("digits") > 0) {
            token.is = Token::Is::Number;
            token.number = numberOf(match, QStringView(line).first(token.from));
            token.text = token.number.digits + (token.number.percent ? "%" : "");
        } else {
            token.is = match.capturedLength("word") > 0 ? Token::Is::Word : Token::Is::Break;
            token.text = folded(match.captured()).remove(apostrophe);
            token.capitals = match.captured().isUpper();
        }
    }
    return tokens;
}

std::optional<Number> romanNumber(const QString& word) {
    static const QStringList numerals{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii"};
    const qsizetype index = numerals.indexOf(word);
    if (index < 0) {
        return std::nullopt;
    }
    return Number{.digits = QString::number(index + 1), .roman = true};
}

} // namespace yunque::paste
