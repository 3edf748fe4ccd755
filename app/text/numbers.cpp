#include "app/text/numbers.h"

#include "app/text/strings.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace yunque {
namespace {

constexpr QChar minusSign(0x2212);
constexpr QChar timesSign(0xD7);

QString withUnit(const StatInfo& stat, const QString& number) {
    return stat.unit == Unit::Flat || stat.unit == Unit::Switch ? number : formatPercent(number);
}

int decimalsOf(const StatInfo& stat) {
    return stat.unit == Unit::Multiplier ? 4 : 2;
}

QString bareNumber(QString text) {
    return text.replace(minusSign, '-').remove('%').simplified();
}

/// Where the locale leaves four digits unparted, Qt 6.4 also writes 1812.850 for 1.812.850.
QString inLocale(double value, int decimals) {
    QString text = QLocale().toString(value, 'f', decimals);
    const QString separator = QLocale().groupSeparator();
    if (text.indexOf(separator) == 4) {
        text.insert(1, separator);
    }
    return text;
}

} // namespace

QLocale regionLocale() {
    // Qt heeds LC_ALL on Linux only.
    const QString name = qEnvironmentVariable("LC_ALL");
    return name.isEmpty() ? QLocale::system() : QLocale(name);
}

QString formatFixed(double value, int decimals) {
    return value < 0 ? minusSign + inLocale(-value, decimals) : inLocale(value, decimals);
}

QString formatNumber(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(std::abs(value) * scale) / scale;
    const QString digits = inLocale(rounded, QLocale::FloatingPointShortest);
    return value < 0 && rounded > 0 ? minusSign + digits : digits;
}

QString formatWhole(Whole value) {
    return formatNumber(static_cast<double>(value));
}

QString formatSigned(double value, int decimals) {
    const QString text = formatNumber(value, decimals);
    return value > 0 && text != "0" ? '+' + text : text;
}

QString formatRange(Whole low, Whole high) {
    return low == high ? formatWhole(low) : formatWhole(low) + QChar(0x2013) + formatWhole(high);
}

QString formatPercent(const QString& number) {
    return number + QChar(QChar::Nbsp) + '%';
}

QString formatChance(double probability) {
    const double percent = probability * 100;
    if (probability > 0 && percent < 0.01) {
        return formatPercent("< " + formatNumber(0.01, 2));
    }
    if (probability < 1 && percent > 99.99) {
        return formatPercent("> " + formatNumber(99.99, 2));
    }
    return formatPercent(formatNumber(percent, percent < 1 || percent > 99 ? 2 : 1));
}

QString formatWorking(const Working& working) {
    QString text;
    auto number = working.numbers.begin();
    for (const QChar sign : qs(working.pattern)) {
        text += sign == '#' ? formatNumber(*number++, 4) : QString(sign);
    }
    return text;
}

double inShownUnit(const StatInfo& stat, double value) {
    return stat.unit == Unit::HundredthsOfPercent ? value / 100 : value;
}

QString formatStat(const StatInfo& stat, double value) {
    return withUnit(stat, formatNumber(inShownUnit(stat, value), decimalsOf(stat)));
}

QString formatSignedStat(const StatInfo& stat, double value) {
    return withUnit(stat, formatSigned(inShownUnit(stat, value), decimalsOf(stat)));
}

QString formatPart(const StatInfo& stat, double value) {
    return stat.unit == Unit::Multiplier ? formatTimes(value) : formatSignedStat(stat, value);
}

QString formatTimes(double percent) {
    return timesSign + formatNumber(percent / 100, 6);
}

QString editableStat(const StatInfo& stat, double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(inShownUnit(stat, value), 'f', QLocale::FloatingPointShortest);
}

std::optional<double> parseWhole(const QString& text) {
    static const QRegularExpression form(R"(^[+-]? ?(\d+|[1-9]\d{0,2}([., ]\d{3})+)$)");
    QString number = bareNumber(text);
    if (!form.match(number).hasMatch()) {
        return std::nullopt;
    }
    return number.remove('.').remove(',').remove(' ').toDouble();
}

std::optional<double> parseDecimal(const QString& text) {
    static const QRegularExpression form(R"(^[+-]?\d+([.,]\d+)?$)");
    QString number = bareNumber(text);
    if (!form.match(number).hasMatch()) {
        return std::nullopt;
    }
    return number.replace(',', '.').toDouble();
}

std::optional<double> parseStat(const StatInfo& stat, const QString& text) {
    if (stat.unit == Unit::Multiplier) {
        const QString typed = text.trimmed().toLower();
        if (!typed.startsWith('x') && !typed.startsWith(timesSign)) {
            return parseDecimal(typed);
        }
        const std::optional<double> times = parseDecimal(typed.mid(1));
        return times ? std::optional(std::round(*times * 1e11) / 1e9) : std::nullopt;
    }
    if (stat.unit != Unit::HundredthsOfPercent) {
        return parseWhole(text);
    }
    const std::optional<double> percent = parseDecimal(text);
    if (!percent || std::abs(*percent * 100 - std::round(*percent * 100)) > 1e-6) {
        return std::nullopt;
    }
    return std::round(*percent * 100);
}

std::optional<ShownFigure> parseRange(const QString& text) {
    static const QRegularExpression between(R"(\s*[-–—~/]\s*|\s+)");
    const QStringList ends = text.trimmed().split(between);
    const std::optional<double> low = parseWhole(ends.front());
    const std::optional<double> high = parseWhole(ends.back());
    if (ends.size() > 2 || !low || !high) {
        return std::nullopt;
    }
    return ShownFigure{*low, *high};
}

QString markedAssumed(const QString& text) {
    return QStringLiteral("≈ ") + text;
}

} // namespace yunque
