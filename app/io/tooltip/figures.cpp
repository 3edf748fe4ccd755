// An item's own figures: a weapon's range, an armour's defence.
#include "app/io/tooltip/draft.h"
#include "app/text/numbers.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"

#include <cmath>

namespace yunque::paste {
namespace {

/// "Defence 144" is the armour's own, while "Defence +15" or a chat's "def 15" is a bonus.
bool readsAsBonus(const Draft& draft, const FigureInfo& figure, const Mention& mention,
                  bool oneSlot) {
    const GameInfo& game = draft.game();
    const StatInfo* bonus = statOf(game, mention);
    const bool takesLines =
        draft.item.slot.empty() || std::ranges::any_of(game.lineKinds, [&](const LineKind& kind) {
            return contains(kind.slots, draft.item.slot) && !kind.options.empty();
        });
    const StatInfo& stat = game.stat(figure.stat);
    const Number& number = *mention.number;
    const bool mayBeBonus = mention.as(Meaning::Is::Option) != nullptr ||
                            (bonus != nullptr && bonus->role != StatRole::Figure);
    if (mention.upTo || mention.upgraded || !mayBeBonus) {
        return false;
    }
    if (number.percent != (stat.unit == Unit::Percent) || draft.stated.contains(figure.stat) ||
        draft.kind != nullptr) {
        return true;
    }
    const auto suits = [&](KnownOption one) {
        return contains(one.option->slots, draft.item.slot);
    };
    if (bonus == nullptr && std::ranges::any_of(optionsOf(game, mention), suits)) {
        return true;
    }
    const double shown = shownFigure(draft.item, figure).value_or(ShownFigure()).low;
    const bool small = 2 * number.valueFor(stat).value_or(0) < shown;
    return takesLines && (number.plus || (draft.item.slot.empty() && oneSlot) ||
                          (!number.labelled && (draft.pastOwnLines || small)));
}

/// Stores the figure apart from the upgrade, which a tooltip adds in or shows in brackets.
Result<void> store(const Draft& draft, Item& item, const FigureInfo& figure, ShownFigure shown,
                   std::optional<double> upgraded) {
    const std::string& top = figure.upTo.empty() ? figure.stat : figure.upTo;
    const ShownFigure bare{valueOr(item.stats, figure.stat), valueOr(item.stats, top)};
    const bool ofStock = draft.identity->stock != nullptr;
    const bool isBare = ofStock && shown == bare && !figure.upTo.empty();
    double included = figure.times * valueOr(item.stats, figure.includes);
    if (upgraded) {
        const bool addedIn = ShownFigure{shown.low - *upgraded, shown.high - *upgraded} == bare;
        item.stats[figure.includes] = *upgraded / figure.times;
        included = addedIn ? *upgraded : 0;
    } else if (isBare) {
        included = 0;
    } else if (!ofStock || included <= 0 || included > shown.low) {
        return attempt([&] { typeFigure(draft.game(), item, figure, shown); });
    }

    // A server that changes a weapon's range seldom changes what its upgrade adds.
    item.stats[figure.stat] = shown.low - included;
    item.stats[top] = shown.high - included;
    return attempt([&] { checkOrder(figure, shown); });
}

Outcome setFigure(Draft& draft, const SlotInfo& slot, const FigureInfo& figure,
                  const Mention& mention) {
    const StatInfo& stat = draft.game().stat(figure.stat);
    const QString name = draft.nameOf("figure", figure.id);
    const std::optional<double> low = mention.number ? mention.number->valueFor(stat) : 1;
    const std::optional<double> high = mention.upTo ? mention.upTo->valueFor(stat) : low;
    const std::optional<double> upgraded =
        mention.upgraded ? mention.upgraded->valueFor(stat) : std::nullopt;
    if (!low || !high || *low < 0 || upgraded.has_value() != mention.upgraded.has_value() ||
        std::fmod(upgraded.value_or(0), figure.times) != 0) {
        return Outcome::badValue(name);
    }
    if (const auto doubt = draft.doubt({stat.id, *high}); doubt && stat.unit != Unit::Flat) {
        return *doubt;
    }
    if (draft.stated.contains(figure.stat)) {
        return Outcome::refused(
            Tooltip::tr("%1 is given twice; paste one item at a time").arg(name));
    }

    Item item = draft.item;
    item.slot = slot.id;
    if (const Result<void> stored = store(draft, item, figure, {*low, *high}, upgraded); !stored) {
        return Outcome::refused(draft.known->words.text(stored.error()));
    }
    draft.item.stats = item.stats;
    for (const auto& [id, value] : item.stats) {
        if (id == figure.stat || id == figure.upTo ||
            (draft.stated.contains(id) && id != figure.includes)) {
            draft.stated[id] = value;
        }
    }

    if (stat.unit == Unit::Switch) {
        return Outcome::read(name);
    }
    const QString shown = name + ' ' + formatStat(stat, *low) +
                          (mention.upTo ? u'–' + formatStat(stat, *high) : QString());
    return Outcome::read(
        mention.upTo && lacksUpgrade(draft.game(), item)
            ? Tooltip::tr("%1; how much of it is the upgrade is not known").arg(shown)
            : shown);
}

} // namespace

std::optional<Outcome> addFigure(Draft& draft, const Mention& mention) {
    std::vector<const SlotInfo*> slots;
    std::set<std::string> stats;
    for (const SlotInfo& slot : draft.game().slots) {
        const FigureInfo* figure = figureOf(slot, mention);
        if (figure != nullptr && (draft.item.slot.empty() || slot.id == draft.item.slot)) {
            slots.push_back(&slot);
            stats.insert(figure->stat);
        }
    }

    // A pet's "Life: 255" is its durability, and a weapon's "Attack speed: 30" its own pace.
    const StatInfo* named = statOf(draft.game(), mention);
    if (named != nullptr && mention.number && !mention.number->plus && draft.kind == nullptr &&
        draft.known->book.lists("labelled_apart", named->id) &&
        (mention.number->labelled ||
         (mention.oneWord && !slots.empty() && !draft.item.slot.empty()))) {
        return Outcome::passed();
    }
    if (slots.empty() || draft.identity->exact) {
        return std::nullopt;
    }

    const FigureInfo& figure = *figureOf(*slots.front(), mention);
    if (mention.number ? readsAsBonus(draft, figure, mention, slots.size() == 1)
                       : draft.game().stat(figure.stat).unit != Unit::Switch) {
        return std::nullopt;
    }
    if (stats.size() > 1) {
        return Outcome::leftOut(
            Tooltip::tr("It depends on the slot: %1").arg(draft.nameOf("figure", figure.id)));
    }
    return setFigure(draft, *slots.front(), figure, mention);
}

} // namespace yunque::paste
