#include "app/models/gear/item_fields.h"

#include "app/text/goal_text.h"
#include "core/model/find.h"
#include "core/sheets/stock_items.h"

namespace yunque {

namespace {

template <typename Found>
Found& orRefuse(Found* item) {
    if (item == nullptr) {
        throw Refusal({"value_missing"});
    }
    return *item;
}

} // namespace

const Item& ItemFields::item() const {
    return orRefuse(selection().item());
}

Item& ItemFields::itemIn(Character& edited) const {
    return orRefuse(findBy(edited.items, &Item::id, item().id));
}

LineFields::Lines ItemFields::lines() const {
    return [this](Character& edited) -> std::vector<Line>& { return itemIn(edited).bonuses; };
}

void ItemFields::editStock(Character& edited, const std::function<void(Item&)>& edit) const {
    Item& changed = itemIn(edited);
    const StockItem* stock = m_catalogs.originOf(changed);
    const std::optional<int> upgrade = changed.upgrade;
    restock(game(), stock, changed, edit);
    followUpgrade(changed, upgrade);
}

Cell ItemFields::worthHeading() const {
    const QString goal = GoalText::name(m_advisor.goal());
    return {.text = goal,
            .tip =
                tr("What you would lose without each line. Choose the goal on the Improve page.")};
}

Cell ItemFields::withWorth(Cell note, std::optional<std::size_t> line,
                           const std::string& stat) const {
    const auto& computed = m_advisor.lines;
    if (computed.value() == nullptr || computed.input()->own().id != character().id) {
        return note;
    }
    const LineWorths& worths = *computed.value();
    const auto worth = std::ranges::find_if(worths.lines, [&](const LineWorth& one) {
        return one.itemId == item().id && one.line == line && one.stat == stat;
    });
    const std::optional<StatIndex> index = game().findStat(stat);
    if (worth == worths.lines.end() || !index ||
        (worth->loss == 0 && game().stats[*index].effect == Effect::NotModelled)) {
        return note;
    }

    const Goal goal = computed.input()->goal;
    const QString share = GoalText::share(goal, worth->loss, worths.score);
    const QString tip =
        tr("Worth %1 to your goal (%2): without it, %3 instead of %4. Choose the goal on the "
           "Improve page.")
            .arg(share, GoalText::name(goal), GoalText::score(goal, worths.score - worth->loss),
                 GoalText::score(goal, worths.score));
    if (note.text.isEmpty() || note.icon.isEmpty()) {
        return dimmedIf(computed.stale(),
                        {.text = share, .tip = tip, .tone = toneOfGain(worth->loss)});
    }
    note.text = worth->loss == 0 ? note.text : share + QStringLiteral(" · ") + note.text;
    note.tip += '\n' + tip;
    return dimmedIf(computed.stale(), note);
}

} // namespace yunque
