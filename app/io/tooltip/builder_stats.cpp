// A stat with a value: a rolled bonus, a built-in one, or the effect of the option above it.
#include "app/io/tooltip/builder.h"
#include "core/model/find.h"

#include <ranges>

namespace yunque::paste {

const StatInfo* Builder::statOf(const Mention& mention) const {
    const bool percent = mention.number && mention.number->percent;
    const StatInfo* found = nullptr;
    for (const Meaning& meaning : mention.meanings) {
        if (meaning.is != Meaning::Is::Stat || !m_game.findStat(meaning.id) || mention.upTo) {
            continue;
        }
        const StatInfo& stat = m_game.stat(meaning.id);
        if ((stat.unit != Unit::Flat) == percent) {
            return &stat;
        }
        if (found == nullptr && !percent) {
            found = &stat;
        }
    }
    return found;
}

std::optional<Line> Builder::lineOf(const StatInfo& stat, const Mention& mention) const {
    if (!mention.number) {
        return m_known.book.lists("switches", stat.id) ? std::optional(Line{stat.id, 1})
                                                       : std::nullopt;
    }
    Number number = *mention.number;
    // A dash that stands apart is a minus only for what the game rolls below zero.
    for (const LineKind& kind : m_game.lineKinds) {
        const LineOption* roll = findBy(kind.options, &LineOption::stat, stat.id);
        if (number.dash && roll != nullptr && roll->values().front() < 0) {
            number.minus = true;
        }
    }
    const std::optional<double> value = number.valueFor(stat);
    return value ? std::optional(Line{stat.id, *value}) : std::nullopt;
}

std::optional<Builder::Part> Builder::addEcho(const Mention& mention) {
    const StatInfo* stat = statOf(mention);
    if (stat == nullptr || m_identity.exact || !m_echoes.contains(stat->id)) {
        return std::nullopt;
    }
    const std::optional<Line> line = lineOf(*stat, mention);
    auto latestFirst = m_item.bonuses | std::views::reverse;
    Line& held = *findBy(latestFirst, &Line::stat, stat->id);
    const LineKind& kind = *findBy(m_game.lineKinds, &LineKind::id, held.kind);
    if (!line) {
        return std::nullopt;
    }
    if (line->value != held.value) {
        // Only a game with built-in bonuses shows each option's effect under its name.
        const bool shown = m_identity.isTooltip && m_game.builtInBonuses && m_alone;
        if (kind.boosts.empty() ? !shown : line->value > held.value) {
            return std::nullopt;
        }
        held.value = kind.boosts.empty() ? line->value : held.value;
    }
    m_echoes.erase(stat->id);
    return read(tr("%1, the effect of what is above; counted once").arg(effectOf({*line})));
}

Builder::Part Builder::addStat(const StatInfo& stat, const Mention& mention) {
    std::optional<Line> line = lineOf(stat, mention);
    if (!line) {
        return badValue(m_known.words.stat(stat.id));
    }
    const QString effect = mention.number ? effectOf({*line}) : m_known.words.stat(stat.id);
    if (isBuiltIn(*line)) {
        m_item.stats[stat.id] = line->value;
        m_stated[stat.id] = line->value;
        return read(tr("%1, built in").arg(effect));
    }

    const LineKind* kind = kindOf(*line);
    line->kind = kind == nullptr ? std::string() : kind->id;
    m_item.bonuses.push_back(*line);
    m_pastOwnLines = true;
    return read(line->kind.empty() ? effect
                                   : m_known.words.name("line_kind", line->kind) + ": " + effect);
}

bool Builder::isBuiltIn(const Line& line) const {
    if (m_identity.exact || m_kind != nullptr || m_stated.contains(line.stat)) {
        return false;
    }
    if (m_game.stat(line.stat).role == StatRole::Figure) {
        return true;
    }
    const std::optional<double> own = findValue(m_item.stats, line.stat);
    const bool same = own == line.value;
    if (!own || !m_game.builtInBonuses) {
        return same && m_identity.stock != nullptr;
    }

    // A tooltip lists the built-in bonuses first, while chat seldom lists them at all.
    const bool rolls = std::ranges::any_of(m_game.lineKinds, [&](const LineKind& kind) {
        const LineOption* roll = rollOf(kind, line.stat);
        return roll != nullptr && (kind.id.empty() || contains(roll->values(), line.value));
    });
    return !rolls || (m_pastOwnLines ? same && m_identity.isTooltip : same || m_identity.isTooltip);
}

/// A line that the usual ones have no room for is of the kind that rolls just that value.
const LineKind* Builder::kindOf(const Line& line) const {
    if (m_kind != nullptr && m_kind->style == LineKind::Style::Stats && m_kind->boosts.empty()) {
        return m_kind;
    }
    const auto hasRoom = [&](const LineKind& kind) {
        std::size_t count = 0;
        for (const Line& held : m_item.bonuses) {
            if (held.kind == kind.id && held.stat == line.stat) {
                return false;
            }
            count += held.kind == kind.id ? 1U : 0U;
        }
        return count < kind.most;
    };
    const LineKind* usual = findBy(m_game.lineKinds, &LineKind::id, std::string());
    if (m_identity.exact || usual == nullptr || hasRoom(*usual)) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(m_game.lineKinds, [&](const LineKind& kind) {
        const LineOption* roll = rollOf(kind, line.stat);
        return roll != nullptr && contains(roll->values(), line.value) && hasRoom(kind);
    });
    return found == m_game.lineKinds.end() ? nullptr : &*found;
}

const LineOption* Builder::rollOf(const LineKind& kind, const std::string& stat) const {
    const LineOption* roll = findBy(kind.options, &LineOption::stat, stat);
    const bool rolls = roll != nullptr && kind.style == LineKind::Style::Stats &&
                       (m_item.slot.empty() || contains(roll->slots, m_item.slot));
    return rolls ? roll : nullptr;
}

} // namespace yunque::paste
