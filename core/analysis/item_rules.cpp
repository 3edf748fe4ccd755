#include "core/analysis/item_rules.h"

#include "core/analysis/item_figures.h"
#include "core/model/find.h"

#include <map>

namespace yunque {
namespace {

Flag itemFlag(const Item& item, FlagKind kind, Message message) {
    message.arguments["item"] = titleOf(item);
    return {.kind = kind, .message = std::move(message), .itemId = item.id};
}

std::optional<Flag> typeFlag(const GameInfo& game, const std::string& classId, const Item& item) {
    const SlotInfo* slot = findBy(game.slots, &SlotInfo::id, item.slot);
    if (slot == nullptr || slot->types.empty()) {
        return std::nullopt;
    }
    if (!contains(slot->types, item.type)) {
        return itemFlag(
            item, FlagKind::Unknown,
            {item.type.empty() ? "type_missing" : "type_unknown", {{"type", item.type}}});
    }
    if (!contains(findBy(game.classes, &ClassInfo::id, classId)->itemTypes, item.type)) {
        return itemFlag(item, FlagKind::NotAllowed,
                        {"type_wrong_class",
                         {{"type", Term{"type", item.type}}, {"class", Term{"class", classId}}}});
    }
    return std::nullopt;
}

void checkKind(const GameInfo& game, const LineKind& kind, const Item& item,
               std::vector<Flag>& flags) {
    const Term kindName{"line_kind", kind.id};
    std::map<std::string, int> times;
    std::size_t count = 0;

    for (const Line& line : item.bonuses) {
        if (line.kind != kind.id) {
            continue;
        }
        // Each boost is spread over one line a stat, and their grade tells how many there are.
        count = kind.boosts.empty() ? count + 1
                                    : static_cast<std::size_t>(std::max(0, line.grade.value_or(1)));

        const LineOption* option = optionFor(game, line);
        const bool stone = option != nullptr && !option->source.empty();
        const bool misplaced = !contains(stone ? option->slots : kind.slots, item.slot);
        const int time = ++times[line.stat];
        const char* fault = time == 2                                    ? "line_twice"
                            : time == 1 && misplaced && !kind.id.empty() ? "line_wrong_slot"
                                                                         : nullptr;
        if (fault != nullptr) {
            flags.push_back(itemFlag(item, FlagKind::NotAllowed,
                                     {fault, {{"stat", statTerm(line.stat)}, {"kind", kindName}}}));
            flags.back().stat = line.stat;
        }
    }

    if (count > kind.most) {
        flags.push_back(itemFlag(item, FlagKind::NotAllowed,
                                 {"too_many_lines",
                                  {{"kind", kindName},
                                   {"count", static_cast<double>(count)},
                                   {"limit", static_cast<double>(kind.most)}}}));
    }
}

} // namespace

std::vector<Flag> itemFlags(const GameInfo& game, const std::string& classId, const Item& item) {
    std::vector<Flag> flags;
    if (const std::optional<Flag> flag = typeFlag(game, classId, item)) {
        flags.push_back(*flag);
    }
    if (lacksUpgrade(game, item)) {
        flags.push_back(itemFlag(item, FlagKind::Advice, {"upgrade_blank"}));
    }
    for (const LineKind& kind : game.lineKinds) {
        checkKind(game, kind, item, flags);
    }
    return flags;
}

const LineOption* optionFor(const GameInfo& game, const Line& line) {
    const LineKind* kind = findBy(game.lineKinds, &LineKind::id, line.kind);
    return kind == nullptr ? nullptr : findBy(kind->options, &LineOption::stat, line.stat);
}

std::optional<Message> unusualLine(const GameInfo& game, const std::string& slot,
                                   const Line& line) {
    const LineKind* kind = findBy(game.lineKinds, &LineKind::id, line.kind);
    if (kind == nullptr || kind->options.empty()) {
        return std::nullopt;
    }
    const LineOption* option = optionFor(game, line);
    if (option == nullptr || !contains(option->slots, slot)) {
        return Message{"unusual_bonus"};
    }

    const std::vector<double>& values = option->values;
    const bool usual = option->anyBetween
                           ? line.value >= values.front() && line.value <= values.back()
                           : contains(values, line.value);
    return usual ? std::nullopt : std::optional(Message{"unusual_value"});
}

} // namespace yunque
