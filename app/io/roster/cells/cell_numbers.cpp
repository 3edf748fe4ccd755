#include "app/io/roster/cells/cell_numbers.h"

#include "app/text/numbers.h"
#include "core/sheets/plan_check.h"

#include <QRegularExpression>

#include <cmath>

namespace yunque {
namespace {

/// With the sign in front, however it was written: "−5", "(5)", "5-".
QString bare(const QString& text) {
    static const QRegularExpression dash("[\u2010-\u2014\u2212]");
    static const QRegularExpression inBrackets(R"(^\(([\d., ]+)\)$)");
    static const QRegularExpression signLast(R"(^([\d., ]+)-$)");
    static const QRegularExpression groupMark("(?<=\\d)['\u2019](?=\\d{3})");

    QString number = text.normalized(QString::NormalizationForm_KC).remove('%');
    number.removeIf([](QChar sign) { return sign.category() == QChar::Other_Format; });
    number = number.replace(dash, "-").replace(groupMark, " ").simplified();
    return number.replace(inBrackets, "-\\1").replace(signLast, "-\\1").trimmed();
}

/// A lone point or comma is the decimal mark. Before it, the other may part the thousands.
std::optional<double> decimalIn(QString number) {
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([., ])\d{3}(\1\d{3})*(?!\1)[.,]\d+$)");
    static const QRegularExpression plain(R"(^[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?$)");
    if (const QRegularExpressionMatch match = grouped.match(number); match.hasMatch()) {
        number.remove(match.captured(1));
    }
    if (!plain.match(number).hasMatch()) {
        return std::nullopt;
    }
    return number.replace(',', '.').toDouble();
}

/// "18k", "21,5 mil", "1.6kk". Three decimals may as well be thousands, so they are not read.
std::optional<double> abbreviatedIn(const QString& text) {
    static const QRegularExpression form(R"(^(\d+(?:[.,]\d{1,2})?) ?(k|mil|kk|m)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString unit = match.captured(2).toLower();
    return withoutNoise(match.captured(1).replace(',', '.').toDouble() *
                        (unit == "k" || unit == "mil" ? 1e3 : 1e6));
}

} // namespace

tl::expected<double, QString> CellNumbers::whole(const GridCell& cell) {
    std::optional<double> number = cell.number;
    if (!number) {
        const QString text = bare(cell.text);
        number = parseWhole(text) ? parseWhole(text) : decimalIn(text);
        number = number ? number : abbreviatedIn(text);
    }
    if (!number) {
        return tl::unexpected(
            tr("“%1” is not a number such as 35, 21500 or 21.5k.").arg(cell.text));
    }
    if (*number != std::trunc(*number)) {
        return tl::unexpected(tr("“%1” is not a whole number.").arg(cell.text));
    }
    return *number;
}

std::optional<ShownFigure> CellNumbers::range(const QString& text) {
    static const QRegularExpression between(" ?[-~] ?");
    const QStringList ends = bare(text).split(between);
    const std::optional<double> low = abbreviatedIn(ends.front());
    const std::optional<double> high = abbreviatedIn(ends.back());
    return ends.size() <= 2 && low && high ? ShownFigure{std::round(*low), std::round(*high)}
                                           : parseRange(text);
}

tl::expected<double, QString> CellNumbers::inUnitOf(const StatInfo& stat, const GridCell& cell) {
    const QString text = bare(cell.text);
    if (stat.unit != Unit::Multiplier && stat.unit != Unit::HundredthsOfPercent) {
        static const QRegularExpression threeDecimals(R"(^[+-]?[1-9]\d{0,2}[.,]\d{3}$)");
        if (stat.unit == Unit::Percent && !cell.number && text.contains(threeDecimals)) {
            return tl::unexpected(
                tr("“%1” may have decimals or thousands. Write it without the mark.")
                    .arg(cell.text));
        }
        return whole(cell);
    }

    std::optional<double> number = cell.number ? cell.number : decimalIn(text);
    if (!number && stat.unit == Unit::Multiplier) {
        number = parseStat(stat, text);
    }
    if (!number) {
        return tl::unexpected(tr("“%1” is not a number.").arg(cell.text));
    }
    return withoutNoise(stat.unit == Unit::Multiplier ? *number : *number * 100);
}

tl::expected<double, QString> CellNumbers::stat(const TableContext& context, const StatInfo& stat,
                                                const GridCell& cell) {
    if (stat.unit == Unit::Switch) {
        if (const auto on = yesOrNo(context, cell)) {
            return *on ? 1.0 : 0.0;
        }
    }
    auto number = inUnitOf(stat, cell);
    if (number) {
        if (const auto checked = attempt([&] { checkValue(stat, *number); }); !checked) {
            return tl::unexpected(
                tr("“%1”: %2").arg(cell.text, context.words.text(checked.error().message)));
        }
    }
    return number;
}

tl::expected<bool, QString> CellNumbers::yesOrNo(const TableContext& context,
                                                 const GridCell& cell) {
    const double number = whole(cell).value_or(-1);
    if (number == 1 || context.table.isOneOf("yes", cell.text)) {
        return true;
    }
    if (number == 0 || cell.isEmpty() || context.table.isOneOf("no", cell.text)) {
        return false;
    }
    return tl::unexpected(tr("“%1” is neither yes nor no.").arg(cell.text));
}

GridCell CellNumbers::written(const StatInfo& stat, double value) {
    return numberCell(withoutNoise(inShownUnit(stat, value)),
                      stat.unit != Unit::Flat && stat.unit != Unit::Switch);
}

} // namespace yunque
