#include "app/text/design_text.h"

#include "app/text/numbers.h"
#include "core/design/rolls.h"
#include "core/model/find.h"
#include <cmath>

namespace yunque {

namespace {

/// Down for the low bound and up for the high one, so that both still hold.
Interval outward(Interval bounds, int decimals) {
    const double scale = std::pow(10, decimals);
    return {std::floor(bounds.low * scale + 1e-9) / scale,
            std::ceil(bounds.high * scale - 1e-9) / scale};
}

/// With the most decimals at which both bounds round alike, if those are two digits or more.
QString boundsText(Interval bounds, int mostDecimals) {
    const int twoDigits = std::min(
        mostDecimals, 1 - static_cast<int>(std::floor(std::log10(std::max(bounds.high, 1e-12)))));
    for (int decimals = std::min(twoDigits + 1, mostDecimals); decimals >= std::max(0, twoDigits);
         --decimals) {
        if (formatFixed(bounds.low, decimals) == formatFixed(bounds.high, decimals)) {
            return formatFixed(bounds.low, decimals);
        }
    }
    const Interval shown = outward(bounds, twoDigits);
    return formatFixed(shown.low, std::max(0, twoDigits)) + QChar(0x2013) +
           formatFixed(shown.high, std::max(0, twoDigits));
}

} // namespace

QString DesignText::step(const GameInfo& game, const Glossary& words, const Character& owner,
                         const NextStep& step) {
    if (!step.outfit.empty()) {
        return tr("Change into the %1 set, with the same options")
            .arg(words.name("set", step.outfit));
    }
    const ItemText text(game, words);

    const QString slot = words.name("slot", findBy(owner.items, &Item::id, step.itemId)->slot);
    const std::string& kind = step.to.front().kind;
    const bool apart =
        findBy(game.lineKinds, &LineKind::id, kind)->style == LineKind::Style::Stats &&
        !kind.empty();
    const QString place = apart ? slot + " (" + words.name("line_kind", kind) + ')' : slot;
    const QString to = text.summary({.bonuses = step.to});
    return step.from.empty()
               ? tr("%1: add %2").arg(place, to)
               : tr("%1: swap %2 for %3").arg(place, text.summary({.bonuses = step.from}), to);
}

QString DesignText::chance(Interval bounds) {
    if (bounds.high < 1e-6) {
        return formatPercent(bounds.high == 0 ? formatNumber(0) : "< " + formatNumber(1e-4, 4));
    }
    return formatPercent(boundsText({100 * bounds.low, 100 * bounds.high}, 7));
}

QString DesignText::changes(Interval chance, double surety) {
    const Interval count{changesFor(chance.high, surety), changesFor(chance.low, surety)};
    if (std::isinf(count.low)) {
        return tr("never");
    }
    return count.high > 1e7 ? tr("over %1").arg(formatNumber(std::min(count.low - 1, 1e7)))
                            : boundsText(count, 0);
}

QString DesignText::gain(Interval expected, double score) {
    if (score <= 0) {
        return QChar(0x2014);
    }
    const Interval percent{100 * (expected.low / score - 1), 100 * (expected.high / score - 1)};
    if (std::round(percent.low) == std::round(percent.high) && percent.magnitude() >= 1) {
        return formatPercent(formatSigned(percent.low));
    }
    const int decimals = percent.magnitude() < 10 ? 1 : 0;
    const Interval shown = outward(percent, decimals);
    return formatPercent(shown.isPoint() ? formatSigned(shown.low, decimals)
                                         : tr("%1 to %2")
                                               .arg(formatSigned(shown.low, decimals),
                                                    formatSigned(shown.high, decimals)));
}

} // namespace yunque
