#include "app/models/advice/hits_seen.h"

#include "app/text/numbers.h"
#include "core/model/find.h"

#include <QRegularExpression>

namespace yunque {

namespace {

/// How far stats that are not known may take a hit from the usual one.
constexpr Whole widestRatio = 20;

std::optional<std::vector<Whole>> hitsIn(const QStringList& words) {
    std::vector<Whole> hits;
    for (const QString& word : words) {
        const std::optional<double> hit = parseWhole(word);
        if (!hit || *hit < 0 || *hit > static_cast<double>(largestDamage)) {
            return std::nullopt;
        }
        hits.push_back(whole(*hit));
    }
    return hits;
}

bool resemble(const std::vector<Whole>& hits, const Summary& usual) {
    return std::ranges::all_of(hits, [&](Whole hit) {
        return hit == 0 || (hit * widestRatio >= usual.minLanded && hit <= usual.max * widestRatio);
    });
}

} // namespace

tl::expected<std::vector<Whole>, QString> HitsSeen::read(const QString& text,
                                                         const Summary& usual) {
    static const QRegularExpression between(R"(,*[\s;]+,*|,+$)");
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}(,\d{3})+$)");

    std::vector<Whole> hits;
    for (const QString& word : text.split(between, Qt::SkipEmptyParts)) {
        std::optional<std::vector<Whole>> read = hitsIn(word.split(',', Qt::SkipEmptyParts));
        if (!read) {
            return tl::unexpected(
                tr("“%1” is not a damage. Type whole numbers with spaces between them.").arg(word));
        }
        if (const auto asOne = thousands.match(word).hasMatch() ? hitsIn({word}) : std::nullopt) {
            const bool several = !word.contains(",0") && resemble(*read, usual);
            if (!word.contains(",0") && several == resemble(*asOne, usual)) {
                return tl::unexpected(tr("“%1” could be one hit or several. Type the hits without "
                                         "commas, with spaces between them.")
                                          .arg(word));
            }
            read = several ? read : asOne;
        }
        append(hits, *read);
    }
    return hits;
}

} // namespace yunque
