// Numbers as the user's locale writes them, and as users type them in any locale.
#pragma once

#include "core/math/worked.h"
#include "core/sheets/item_figures.h"

#include <QLocale>
#include <QString>

#include <optional>

namespace yunque {

/// The system's, whatever Yunque's language: the one that a spreadsheet reads numbers in.
QLocale regionLocale();

/// With up to that many decimals, and no zeros at their end.
QString formatNumber(double value, int decimals = 0);
/// Keeps the zeros at the end, so that a column lines up.
QString formatFixed(double value, int decimals);

QString formatWhole(Whole value);
QString formatSigned(double value, int decimals = 0);
QString formatRange(Whole low, Whole high);
QString formatPercent(const QString& number);

/// With the mark of what is assumed or estimated.
QString markedAssumed(const QString& text);

/// From a probability. It says 0 % or 100 % only of what is impossible or certain.
QString formatChance(double probability);

QString formatWorking(const Working& working);

/// A stat's value in the unit that players see: a pet's hundredths become a percent.
double inShownUnit(const StatInfo& stat, double value);
QString formatStat(const StatInfo& stat, double value);
QString formatSignedStat(const StatInfo& stat, double value);

/// As one part of a total: "+12", or for a multiplier "×1.1".
QString formatPart(const StatInfo& stat, double value);
QString formatTimes(double percent);

/// As a user would type it: no unit and no thousands mark.
QString editableStat(const StatInfo& stat, double value);

/// Takes a sign and a percent mark, and a point, comma or space between thousands: "21.500".
std::optional<double> parseWhole(const QString& text);

/// Takes a point or a comma as the decimal mark.
std::optional<double> parseDecimal(const QString& text);

/// A multiplier may also be typed as "x1.1".
std::optional<double> parseStat(const StatInfo& stat, const QString& text);

/// "237-277", "237 - 277", "237 277", or one number for both ends.
std::optional<ShownFigure> parseRange(const QString& text);

} // namespace yunque
