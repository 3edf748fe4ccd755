#include "core/sheets/item_rules.h"

#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_options.h"
#include "core/sheets/plausible.h"
#include "core/sheets/stock_items.h"

#include <cmath>
#include <map>

namespace yunque {
namespace {

Flag itemFlag(const Item& item, FlagKind kind, Message message,
              FlagTopic topic = FlagTopic::Other) {
    message.arguments["item"] = titleOf(item);
    return {.kind = kind, .message = std::move(message), .itemId = item.id, .topic = topic};
}

std::optional<Flag> typeFlag(const GameInfo& game, const std::string& classId, const Item& item) {
    const SlotInfo* slot = findBy(game.slots, &SlotInfo::id, item.slot);
    if (slot == nullptr || slot->types.empty()) {
        return std::nullopt;
    }
    if (!contains(slot->types, item.type)) {
        return itemFlag(
            item, FlagKind::Unknown,
            {item.type.empty() ? "type_missing" : "type_unknown", {{"type", item.type}}},
            FlagTopic::ItemType);
    }
    const std::vector<std::string>& usable = game.classInfo(classId).itemTypes;
    if (!usable.empty() && !contains(usable, item.type)) {
        return itemFlag(item, FlagKind::NotAllowed,
                        {"type_wrong_class",
                         {{"type", Term{"type", item.type}}, {"class", Term{"class", classId}}}},
                        FlagTopic::ItemType);
    }
    return std::nullopt;
}

/// A catalogue calls a set that is not built in "set_" and its index.
bool hasUnknownSet(const GameInfo& game, const Item& item) {
    return !item.set.empty() && !item.set.starts_with("set_") &&
           std::ranges::any_of(game.slots, &SlotInfo::inSets) &&
           findBy(game.stock, &StockItem::set, item.set) == nullptr;
}

void checkStats(const GameInfo& game, const LineKind& kind, const Item& item,
                std::vector<Flag>& flags) {
    std::map<std::string, int> times;
    for (const Line& line : item.bonuses) {
        if (line.kind != kind.id) {
            continue;
        }
        const LineOption* option = optionFor(game, line);
        const bool stone = option != nullptr && !option->source.empty();
        const bool misplaced = !contains(stone ? option->slots : kind.slots, item.slot);
        const int time = ++times[line.stat];
        const char* fault = time == 2                                    ? "line_twice"
                            : time == 1 && misplaced && !kind.id.empty() ? "line_wrong_slot"
                                                                         : nullptr;
        if (fault != nullptr) {
            flags.push_back(itemFlag(
                item, FlagKind::NotAllowed,
                {fault, {{"stat", statTerm(line.stat)}, {"kind", Term{"line_kind", kind.id}}}}));
            flags.back().stat = line.stat;
        }
    }
}

void checkOptions(const std::vector<HeldOption>& held, const Item& item, std::vector<Flag>& flags) {
    std::vector<const LineOption*> seen;
    for (const auto& [option, lines] : held) {
        if (option == nullptr) {
            continue;
        }
        const Term name{"source", option->source};
        const auto rival = std::ranges::find(seen, option->family, &LineOption::family);
        if (contains(seen, option)) {
            flags.push_back(
                itemFlag(item, FlagKind::NotAllowed, {"option_twice", {{"option", name}}}));
        } else if (!option->family.empty() && rival != seen.end()) {
            flags.push_back(
                itemFlag(item, FlagKind::NotAllowed,
                         {"options_exclude",
                          {{"option", name}, {"other", Term{"source", (*rival)->source}}}}));
        } else if (!contains(option->slots, item.slot)) {
            flags.push_back(
                itemFlag(item, FlagKind::NotAllowed, {"option_wrong_slot", {{"option", name}}}));
        }
        seen.push_back(option);
    }
}

void checkKind(const GameInfo& game, const LineKind& kind, const Item& item,
               std::vector<Flag>& flags) {
    const Term kindName{"line_kind", kind.id};
    const std::vector<HeldOption> held = heldOptions(game, item, kind.id);
    if (kind.style != LineKind::Style::Stats) {
        checkOptions(held, item, flags);
    } else if (kind.most > 0) {
        checkStats(game, kind, item, flags);
    }

    // Each boost is spread over one line a stat, and their grade tells how many there are.
    const std::size_t count = kind.boosts.empty()
                                  ? held.size()
                                  : static_cast<std::size_t>(std::max(0, boostCount(item, kind)));
    if (kind.most > 0 && count > kind.most) {
        flags.push_back(itemFlag(item, FlagKind::NotAllowed,
                                 {"too_many_lines",
                                  {{"kind", kindName},
                                   {"count", static_cast<double>(count)},
                                   {"limit", static_cast<double>(kind.most)}}}));
    }
}

void checkSizes(const GameInfo& game, const Item& item, std::vector<Flag>& flags) {
    for (const Line& line : item.bonuses) {
        const std::optional<StatIndex> stat = game.findStat(line.stat);
        const LineOption* option = optionFor(game, line);
        const bool rolls = option != nullptr && std::abs(line.value) <= option->values().back();
        if (stat && !rolls && !Plausible(game).allows(game.stats[*stat], line.value)) {
            flags.push_back(itemFlag(
                item, FlagKind::NotAllowed,
                {"line_impossible", {{"stat", statTerm(line.stat)}, {"found", line.value}}}));
            flags.back().stat = line.stat;
        }
    }
}

} // namespace

std::vector<Flag> itemFlags(const GameInfo& game, const std::string& classId, const Item& item) {
    std::vector<Flag> flags;
    if (const std::optional<Flag> flag = typeFlag(game, classId, item)) {
        flags.push_back(*flag);
    }
    if (const StockItem* stock = findStock(game.stock, item);
        stock != nullptr && !suits(*stock, classId) && flags.empty()) {
        flags.push_back(itemFlag(item, FlagKind::NotAllowed,
                                 {"item_wrong_class", {{"class", Term{"class", classId}}}},
                                 FlagTopic::ItemClass));
    }
    if (hasUnknownSet(game, item)) {
        flags.push_back(
            itemFlag(item, FlagKind::Unknown, {"item_set_unknown", {{"name", item.set}}}));
    }
    if (lacksUpgrade(game, item)) {
        flags.push_back(itemFlag(item, FlagKind::Advice, {"upgrade_blank"}));
    }
    for (const LineKind& kind : game.lineKinds) {
        checkKind(game, kind, item, flags);
    }
    checkSizes(game, item, flags);
    return flags;
}

std::optional<Message> unusualLine(const GameInfo& game, const std::string& slot,
                                   const Line& line) {
    const LineKind* kind = findBy(game.lineKinds, &LineKind::id, line.kind);
    if (kind == nullptr || kind->options.empty() || kind->style != LineKind::Style::Stats) {
        return std::nullopt;
    }
    const LineOption* option = optionFor(game, line);
    if (option == nullptr || !contains(option->slots, slot)) {
        return Message{"unusual_bonus"};
    }

    const std::vector<double>& values = option->values();
    const bool usual = option->anyBetween
                           ? line.value >= values.front() && line.value <= values.back()
                           : contains(values, line.value);
    return usual ? std::nullopt : std::optional(Message{"unusual_value"});
}

} // namespace yunque
