// A stat with a value: a rolled bonus, a built-in one, or the effect of the option above it.
#include "app/io/tooltip/draft.h"
#include "core/model/find.h"

#include <ranges>

namespace yunque::paste {
namespace {

const LineOption* rollOf(const Draft& draft, const LineKind& kind, const std::string& stat) {
    const LineOption* roll = findBy(kind.options, &LineOption::stat, stat);
    const bool rolls = roll != nullptr && kind.style == LineKind::Style::Stats &&
                       (draft.item.slot.empty() || contains(roll->slots, draft.item.slot));
    return rolls ? roll : nullptr;
}

std::optional<Line> lineOf(const Draft& draft, const StatInfo& stat, const Mention& mention) {
    if (!mention.number) {
        return draft.known->book.lists("switches", stat.id) ? std::optional(Line{stat.id, 1})
                                                            : std::nullopt;
    }
    // A dash that stands apart separates, unless it is between a stat that can be negative and its
    // value. One that touches a leading number may be a bullet.
    Number number = *mention.number;
    const bool negative = draft.known->plausible.canBeNegative(stat.id);
    number.minus = number.minus || (number.dash && negative && !mention.numberFirst);
    const std::optional<double> value = number.valueFor(stat);
    if (!value || (number.minus && mention.numberFirst && !negative)) {
        return std::nullopt;
    }
    return Line{stat.id, *value};
}

bool isBuiltIn(const Draft& draft, const Line& line) {
    const GameInfo& game = draft.game();
    if (draft.identity->exact || draft.kind != nullptr || draft.stated.contains(line.stat)) {
        return false;
    }
    if (game.stat(line.stat).role == StatRole::Figure) {
        return true;
    }
    const std::optional<double> own = findValue(draft.item.stats, line.stat);
    const bool same = own == line.value;
    if (!own || !game.builtInBonuses) {
        return same && draft.identity->stock != nullptr;
    }

    // A tooltip lists the built-in bonuses first, while chat seldom lists them at all.
    const bool rolls = std::ranges::any_of(game.lineKinds, [&](const LineKind& kind) {
        const LineOption* roll = rollOf(draft, kind, line.stat);
        return roll != nullptr && (kind.id.empty() || contains(roll->values(), line.value));
    });
    const bool isTooltip = draft.identity->isTooltip;
    return !rolls || (draft.pastOwnLines ? same && isTooltip : same || isTooltip);
}

/// A line that the usual ones have no room for is of the kind that rolls just that value.
std::string kindOf(const Draft& draft, const Line& line) {
    const LineKind* named = draft.kind;
    if (named != nullptr && named->style == LineKind::Style::Stats && named->boosts.empty()) {
        return named->id;
    }
    const std::vector<Line>& held = draft.item.bonuses;
    const auto hasRoom = [&](const LineKind& kind) {
        return std::cmp_less(std::ranges::count(held, kind.id, &Line::kind), kind.most) &&
               std::ranges::none_of(held, [&](const Line& one) {
                   return one.kind == kind.id && one.stat == line.stat;
               });
    };
    const std::vector<LineKind>& kinds = draft.game().lineKinds;
    const LineKind* usual = findBy(kinds, &LineKind::id, std::string());
    if (draft.identity->exact || usual == nullptr || hasRoom(*usual)) {
        return {};
    }
    const auto found = std::ranges::find_if(kinds, [&](const LineKind& kind) {
        const LineOption* roll = rollOf(draft, kind, line.stat);
        return roll != nullptr && contains(roll->values(), line.value) && hasRoom(kind);
    });
    return found == kinds.end() ? std::string() : found->id;
}

} // namespace

const StatInfo* statOf(const GameInfo& game, const Mention& mention) {
    const bool percent = mention.number && mention.number->percent;
    const StatInfo* found = nullptr;
    for (const Meaning& meaning : mention.meanings) {
        if (meaning.is != Meaning::Is::Stat || !game.findStat(meaning.id) || mention.upTo ||
            mention.upgraded) {
            continue;
        }
        const StatInfo& stat = game.stat(meaning.id);
        if ((stat.unit != Unit::Flat) == percent) {
            return &stat;
        }
        if (found == nullptr && !percent) {
            found = &stat;
        }
    }
    return found;
}

std::optional<Outcome> addEcho(Draft& draft, const Mention& mention) {
    const StatInfo* stat = statOf(draft.game(), mention);
    if (stat == nullptr || draft.identity->exact || !draft.echoes.contains(stat->id)) {
        return std::nullopt;
    }
    const std::optional<Line> line = lineOf(draft, *stat, mention);
    auto latestFirst = draft.item.bonuses | std::views::reverse;
    Line* held = findBy(latestFirst, &Line::stat, stat->id);
    if (!line || held == nullptr || draft.doubt(*line)) {
        return std::nullopt;
    }
    if (line->value != held->value) {
        // Only a game with built-in bonuses shows each option's effect under its name.
        const LineKind* kind = findBy(draft.game().lineKinds, &LineKind::id, held->kind);
        const bool boost = kind != nullptr && !kind->boosts.empty();
        const bool shown = draft.identity->isTooltip && draft.game().builtInBonuses && draft.alone;
        if (boost ? line->value > held->value : !shown) {
            return std::nullopt;
        }
        held->value = boost ? held->value : line->value;
    }
    draft.echoes.erase(stat->id);
    return Outcome::read(
        Tooltip::tr("%1, the effect of what is above; counted once").arg(draft.effectOf({*line})));
}

Outcome addStat(Draft& draft, const StatInfo& stat, const Mention& mention) {
    const QString name = draft.nameOf("stat", stat.id);
    std::optional<Line> line = lineOf(draft, stat, mention);
    if (!line) {
        return Outcome::badValue(name);
    }
    if (const std::optional<Outcome> doubt = draft.doubt(*line)) {
        return *doubt;
    }
    const QString effect = mention.number ? draft.effectOf({*line}) : name;
    if (isBuiltIn(draft, *line)) {
        draft.item.stats[stat.id] = line->value;
        draft.stated[stat.id] = line->value;
        return Outcome::read(Tooltip::tr("%1, built in").arg(effect));
    }

    line->kind = kindOf(draft, *line);
    draft.item.bonuses.push_back(*line);
    draft.pastOwnLines = true;
    return Outcome::read(
        line->kind.empty() ? effect : draft.nameOf("line_kind", line->kind) + ": " + effect);
}

} // namespace yunque::paste
