#include "core/sheets/assumed.h"

#include "core/model/find.h"
#include "core/sheets/item_figures.h"

namespace yunque {
namespace {

std::vector<std::string> assumedSlots(const Character& character) {
    std::vector<std::string> slots;
    for (const Item& item : character.items) {
        if (character.filledIn.items.contains(item.id)) {
            slots.push_back(item.slot);
        }
    }
    return slots;
}

std::vector<const StatInfo*> assumedStats(const GameInfo& game, const Character& character) {
    std::vector<const StatInfo*> stats;
    for (const StatInfo& stat : game.stats) {
        if (character.filledIn.stats.contains(stat.id) &&
            assumptionMatters(game, character, stat.id)) {
            stats.push_back(&stat);
        }
    }
    return stats;
}

std::vector<std::string> assumedLists(const FilledIn& marks) {
    std::vector<std::string> ids;
    if (!marks.skills.empty()) {
        ids.emplace_back("skills");
    }
    if (!marks.buffs.empty()) {
        ids.emplace_back("buffs");
    }
    return ids;
}

const FigureInfo* figureWith(const std::vector<FigureInfo>& figures, const std::string& stat) {
    const FigureInfo* figure = findBy(figures, &FigureInfo::stat, stat);
    return figure != nullptr ? figure : findBy(figures, &FigureInfo::upTo, stat);
}

/// Few enough for one line: items and their figures go by groups, and so do many bonuses.
std::vector<Term> assumedTerms(const GameInfo& game, const Character& character) {
    constexpr std::size_t mostBonusesNamed = 3;
    std::vector<Term> terms;
    const auto add = [&](const Term& term) {
        if (!contains(terms, term)) {
            terms.push_back(term);
        }
    };
    const Term weapon{"slot", weaponSlot};

    for (const std::string& trait : character.filledIn.traits) {
        add({"assumed", trait});
    }
    for (const std::string& slot : assumedSlots(character)) {
        add(slot == weaponSlot ? weapon : Term{"assumed", "gear"});
    }
    std::vector<Term> bonuses;
    for (const StatInfo* stat : assumedStats(game, character)) {
        if (figureWith(figuresOf(game, weaponSlot), stat->id) != nullptr) {
            add(weapon);
        } else if (const FigureInfo* figure = figureWith(game.setFigures, stat->id)) {
            add({"figure", figure->id});
        } else if (stat->role == StatRole::Bonus) {
            bonuses.push_back(statTerm(stat->id));
        } else if (stat->role != StatRole::Figure) {
            add(statTerm(stat->id));
        } else {
            add({"assumed", "gear"});
        }
    }
    append(terms,
           bonuses.size() > mostBonusesNamed ? std::vector{Term{"assumed", "bonuses"}} : bonuses);
    for (const std::string& list : assumedLists(character.filledIn)) {
        add({"assumed", list});
    }
    return terms;
}

} // namespace

bool assumptionMatters(const GameInfo& game, const Character& character, const std::string& stat) {
    const StatInfo& info = game.stat(stat);
    const auto hidesIt = [&](const StatInfo& total) {
        return total.typed && contains(total.from, stat) &&
               !character.filledIn.stats.contains(total.id);
    };
    return info.effect == Effect::Modelled &&
           (info.role == StatRole::Primary || std::ranges::none_of(game.stats, hidesIt));
}

std::vector<std::string> assumedIds(const GameInfo& game, const Character& character) {
    const FilledIn& marks = character.filledIn;
    std::vector<std::string> ids(marks.traits.begin(), marks.traits.end());
    append(ids, assumedSlots(character));
    for (const StatInfo* stat : assumedStats(game, character)) {
        ids.push_back(stat->id);
    }
    append(ids, assumedLists(marks));
    return ids;
}

std::optional<Flag> assumedFlag(const GameInfo& game, const Character& character) {
    Message message{"assumed_character", {{"name", character.name}}};
    if (std::vector<Term> terms = assumedTerms(game, character); !terms.empty()) {
        message.code = "assumed_figures";
        message.arguments["figures"] = std::move(terms);
    } else if (!character.assumed) {
        return std::nullopt;
    }
    return Flag{.message = std::move(message), .topic = FlagTopic::AssumedFigures};
}

} // namespace yunque
