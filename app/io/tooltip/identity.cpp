#include "app/io/tooltip/identity.h"

#include "app/io/tooltip/tooltip.h"
#include "app/text/item_text.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/stock_items.h"

namespace yunque::paste {
namespace {

using Is = Meaning::Is;

bool showsFigure(const Mention& mention) {
    return mention.as(Is::Figure) != nullptr && mention.number && !mention.number->plus;
}

bool isOfTooltip(const TextLine& line) {
    return line.field || std::ranges::any_of(line.mentions, [&](const Mention& mention) {
               return mention.upTo || mention.as(Is::PassedLine) != nullptr ||
                      (line.mentions.size() == 1 && showsFigure(mention));
           });
}

/// The first line that says anything may be any name; a later one only a stock item's.
Title takeTitle(const Knowledge& known, std::vector<TextLine>& lines, bool isTooltip) {
    std::optional<Title> taken;
    bool first = true;
    for (TextLine& line : lines) {
        const std::optional<Title> title =
            line.field ? std::nullopt : titleOf(known.game, known.book, line.text, line.from);
        const bool ofStock = title && title->stock != nullptr;
        if (taken ? ofStock && title->upgrade
                  : ofStock || (title && first && (isTooltip || title->sure))) {
            line.title = title;
            line.mentions = mentionsOf(known.game, known.book, line.text, title->to);
            if (std::exchange(taken, taken.value_or(*title))) {
                break;
            }
        }
        first = first && !line.field && std::ranges::none_of(line.mentions, [](const Mention& one) {
                    return one.as(Is::Stat) != nullptr || one.as(Is::Option) != nullptr;
                });
    }
    return taken.value_or(Title());
}

/// The only slot that has all these figures and takes all these options.
std::string slotByContent(const GameInfo& game, const std::vector<Mention>& mentions) {
    std::vector<SlotInfo> slots = game.slots;
    bool sure = false;
    for (const Mention& mention : mentions) {
        const std::vector<KnownOption> options = optionsOf(game, mention);
        const bool mayBeBonus = mention.as(Is::Stat) != nullptr && !mention.upTo;
        if (showsFigure(mention)) {
            std::erase_if(slots, [&](const SlotInfo& slot) { return !figureOf(slot, mention); });
            sure = sure || !mayBeBonus;
        } else if (!options.empty() && !mayBeBonus) {
            std::erase_if(slots, [&](const SlotInfo& slot) {
                return std::ranges::none_of(
                    options, [&](KnownOption one) { return contains(one.option->slots, slot.id); });
            });
            sure = true;
        }
    }
    return sure && slots.size() == 1 ? slots.front().id : std::string();
}

/// The only type that has a stock weapon with this range.
std::string typeByRange(const GameInfo& game, const SlotInfo& slot,
                        const std::vector<Mention>& mentions) {
    const auto shown = std::ranges::find_if(mentions, [&](const Mention& mention) {
        return mention.upTo && figureOf(slot, mention) == slot.figures.data();
    });
    if (shown == mentions.end()) {
        return {};
    }
    const ShownFigure range{shown->number->valueFor({}).value_or(0),
                            shown->upTo->valueFor({}).value_or(0)};
    std::vector<std::string> types = slot.types;
    std::erase_if(types, [&](const std::string& type) { return !stockUpgrade(game, type, range); });
    return types.size() == 1 ? types.front() : std::string();
}

void place(const GameInfo& game, const std::vector<TextLine>& lines, Title title, Item& item) {
    std::vector<Mention> mentions;
    for (const TextLine& line : lines) {
        if (findBy(line.mentions, &Mention::is, Mention::Is::Unknown) == nullptr) {
            append(mentions, line.mentions);
        }
        if (title.type.empty() && line.mentions.size() == 1 && line.mentions[0].isOnlyPlace()) {
            placeByWords(game, line.mentions, title);
        }
    }
    if (item.slot.empty()) {
        item.slot = title.slot.empty() ? slotByContent(game, mentions) : title.slot;
    }
    if (const SlotInfo* slot = findBy(game.slots, &SlotInfo::id, item.slot)) {
        item.type =
            contains(slot->types, title.type) ? title.type : typeByRange(game, *slot, mentions);
    }
}

} // namespace

Identity identify(const Knowledge& known, std::vector<TextLine>& lines, const std::string& slot) {
    Identity identity{.isTooltip = std::ranges::any_of(lines, isOfTooltip)};
    Item stated;
    for (const TextLine& line : lines) {
        if (line.field && known.fields.read(*line.field, stated)) {
            identity.exact = identity.exact || line.field->field == Field::Catalog;
        }
    }
    Item& item = identity.item;
    item.slot = slot.empty() ? stated.slot : slot;
    if (identity.exact) {
        return identity;
    }

    const Title title = takeTitle(known, lines, identity.isTooltip);
    const std::optional<int> upgrade = stated.upgrade ? stated.upgrade : title.upgrade;
    const StockItem* stock = title.stock;
    if (stock != nullptr && static_cast<std::size_t>(upgrade.value_or(0)) < stock->levels.size() &&
        (item.slot.empty() || item.slot == stock->slot || contains(stock->fits, item.slot))) {
        identity.stock = stock;
        item = makeItem(*stock, upgrade.value_or(0));
    } else {
        item.upgrade = upgrade;
        place(known.game, lines, title, item);
    }
    item.name = title.name.toStdString();
    return identity;
}

QString describe(const Knowledge& known, const Identity& identity) {
    const Item& item = identity.item;
    if (identity.stock != nullptr) {
        return Tooltip::tr("%1, from the catalogue")
            .arg(ItemText(known.game, known.words).name(*identity.stock, item.upgrade));
    }
    if (item.slot.empty()) {
        return Tooltip::tr("Its name, which is not in the catalogue");
    }
    return Tooltip::tr("%1; not in the catalogue, so it has only what the text says")
        .arg(item.type.empty() ? known.words.name("slot", item.slot)
                               : known.words.name("type", item.type));
}

} // namespace yunque::paste
