#include "app/models/advice/ideal_models.h"

#include "app/models/cells.h"
#include "app/text/design_text.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/sheets/item_options.h"
#include "core/sheets/stock_items.h"

namespace yunque {

namespace {

constexpr std::size_t mostStepsListed = 6;

/// Each option of the kinds that are designed, as an item that has it alone.
std::vector<Item> designedOn(const GameInfo& game, const Item& item) {
    std::vector<Item> options;
    for (const LineKind& kind : game.lineKinds) {
        for (const HeldOption& held :
             kind.designed ? heldOptions(game, item, kind.id) : std::vector<HeldOption>()) {
            Item& one = options.emplace_back();
            for (const std::size_t line : held.lines) {
                one.bonuses.push_back(item.bonuses[line]);
            }
        }
    }
    return options;
}

} // namespace

std::vector<Cell> IdealOptionsModel::headings() const {
    return {{}, {}, {}};
}

std::vector<Row> IdealOptionsModel::rows() {
    std::vector<Row> list;
    const std::optional<int> usual = usualLinesEach(game(), character());
    const auto isGraded = [](const LineKind& kind) {
        return kind.designed && kind.style != LineKind::Style::Ticks;
    };
    if (std::ranges::any_of(game().lineKinds, isGraded)) {
        list.push_back(valuesRow());
    }
    if (usual) {
        const int most =
            static_cast<int>(findBy(game().lineKinds, &LineKind::designed, true)->most);
        const QString count =
            QString::number(std::clamp(options().linesEach.value_or(*usual), 1, most));
        const TakeText take =
            wholeWithin(1, most, tr("A piece has from 1 to %1 options, not “%2”.").arg(most),
                        [this](int lines) {
                            return set([&](View::Ideal& asked) { asked.linesEach = lines; });
                        });
        list.push_back(
            {"each",
             {{.text = game().setFigures.empty() ? tr("Affixes a piece") : tr("Options a piece")},
              settledNumberCell(count, count, take)}});
    } else {
        const auto tick = [this](bool on) {
            return set([&](View::Ideal& asked) { asked.ordinaryOnly = on; });
        };
        list.push_back({"ordinary",
                        {{.text = tr("Only lines 1 to 5"),
                          .editor = Cell::Check{options().ordinaryOnly, tick}}}});
    }
    if (std::vector<Row> pair = pairRows(); !pair.empty()) {
        list.push_back(section("/pair", words().name("slot", weaponSlot), std::move(pair)));
    }
    list.push_back(
        section("/minimums", tr("It must have at least"),
                minimumRows([](View& view) -> StatValues& { return view.ideal.atLeast; })));
    list.push_back(section("/locks", tr("Keep as it is"), lockRows()));
    return list;
}

bool IdealOptionsModel::set(const std::function<void(View::Ideal&)>& edit) const {
    return selection().changeView([&](View& view) { edit(view.ideal); });
}

Row IdealOptionsModel::valuesRow() const {
    const QStringList names{tr("The top ones"), tr("One below"), tr("Two below")};
    const auto choices = [this, names] {
        std::vector<Choice> all;
        all.reserve(names.size());
        for (int modesty = 0; modesty < names.size(); ++modesty) {
            all.push_back({.text = names[modesty], .pick = [this, modesty] {
                               return set([&](View::Ideal& asked) { asked.modesty = modesty; });
                           }});
        }
        return all;
    };
    return {"values", {{.text = tr("Values")}, pickField(names.value(options().modesty), choices)}};
}

std::vector<Row> IdealOptionsModel::pairRows() const {
    const Item* weapon = wornIn(character(), weaponSlot);
    std::vector<Row> list;
    for (const LineKind& kind : game().lineKinds) {
        for (const LineOption& option : kind.options) {
            if (!option.anyBetween || weapon == nullptr) {
                continue;
            }
            const StatInfo& stat = game().stat(option.stat());
            const Line* line = findBy(weapon->bonuses, &Line::stat, stat.id);
            const double value =
                valueOr(options().weaponPair, stat.id, line == nullptr ? 0 : line->value);
            const TakeText within = wholeWithin(
                static_cast<int>(option.values().front()), static_cast<int>(option.values().back()),
                tr("No weapon rolls “%1” of that."), [this, id = stat.id](int typed) {
                    return set([&](View::Ideal& asked) { asked.weaponPair[id] = typed; });
                });
            const auto take = [this, within, id = stat.id](const QString& typed) {
                return typed.trimmed().isEmpty()
                           ? set([&](View::Ideal& asked) { asked.weaponPair.erase(id); })
                           : within(typed);
            };
            list.push_back(
                {"pair/" + qs(stat.id),
                 {label("stat", stat.id),
                  settledNumberCell(formatStat(stat, value), editableStat(stat, value), take)}});
        }
    }
    return list;
}

std::vector<Row> IdealOptionsModel::lockRows() const {
    std::vector<Row> list;
    for (const SlotInfo& slot : game().slots) {
        const Item* item = wornIn(character(), slot.id);
        const auto takes = [&](const LineKind& kind) {
            return kind.designed && contains(kind.slots, slot.id);
        };
        if (item == nullptr || std::ranges::none_of(game().lineKinds, takes)) {
            continue;
        }
        Row row{"lock/" + qs(slot.id),
                {lock(words().name("slot", slot.id), &View::Ideal::lockedSlots, slot.id)}};
        for (const Item& option : designedOn(game(), *item)) {
            row.children.push_back({row.key + '/' + QString::number(row.children.size()),
                                    {lock(itemText().summary(option), &View::Ideal::lockedLines,
                                          lineKey(slot.id, option.bonuses.front()))}});
        }
        list.push_back(std::move(row));
    }
    return list;
}

Cell IdealOptionsModel::lock(const QString& text, std::vector<std::string> View::Ideal::* list,
                             const std::string& id) const {
    const auto tick = [this, list, id](bool on) {
        return set([&](View::Ideal& asked) {
            std::erase(asked.*list, id);
            if (on) {
                (asked.*list).push_back(id);
            }
        });
    };
    return {.text = text, .tip = text, .editor = Cell::Check{contains(options().*list, id), tick}};
}

IdealPiecesModel::IdealPiecesModel(Selection& selection, const Designer& designer)
    : PlanModel(selection), m_designer(designer) {
    connect(&designer.ideal, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> IdealPiecesModel::headings() const {
    return {{.text = tr("Worn")}, {.text = tr("Ideal")}};
}

std::vector<Row> IdealPiecesModel::rows() {
    const Designer::Ideal* ideal = m_designer.ideal.value();
    if (ideal == nullptr || !ideal->set.wearer) {
        return {};
    }
    const Character& own = m_designer.ideal.input()->goal.own();
    const Character& wearer = *ideal->set.wearer;

    std::vector<Row> list;
    for (const SlotInfo& slot : game().slots) {
        for (const Item& piece : wearer.items) {
            if (piece.slot != slot.id) {
                continue;
            }
            const Item* worn =
                slot.count > 1 ? findBy(own.items, &Item::id, piece.id) : wornIn(own, slot.id);
            if (Row row = pieceSection(worn == nullptr ? Item() : *worn, piece);
                !row.children.empty()) {
                list.push_back(std::move(row));
            }
        }
    }
    if (list.empty()) {
        list.push_back(noticeRow("/empty", "armor", tr("Put some gear on first"),
                                 tr("Choose your pieces under Build, Gear. Yunque then finds the "
                                    "best bonuses for each.")));
    }
    return list;
}

Row IdealPiecesModel::pieceSection(const Item& worn, const Item& ideal) const {
    const std::vector<Item> had = designedOn(game(), worn);
    const std::vector<Item> wanted = designedOn(game(), ideal);
    const auto cellOf = [this](const Item& option, Tone tone, const char* icon) {
        const std::string& kind = option.bonuses.front().kind;
        const bool apart =
            !kind.empty() && optionFor(game(), option.bonuses.front()) != nullptr &&
            findBy(game().lineKinds, &LineKind::id, kind)->style == LineKind::Style::Stats;
        const QString text =
            itemText().summary(option) +
            (apart ? QStringLiteral(" · ") + words().name("line_kind", kind) : QString());
        return Cell{.text = text, .tip = text, .icon = icon, .tone = tone, .wraps = true};
    };

    Row row = section("piece/" + qs(ideal.id), words().name("slot", ideal.slot), {});
    const auto add = [&](const Cell& left, const Cell& right) {
        row.children.push_back(
            {row.key + '/' + QString::number(row.children.size()), {left, right}});
    };
    if (worn.catalogId != ideal.catalogId) {
        const StockItem* stock = findStock(game().stock, ideal);
        add({.text = qs(titleOf(worn))},
            {.text = stock == nullptr ? qs(titleOf(ideal)) : itemText().name(*stock, ideal.upgrade),
             .icon = "swap",
             .tone = Tone::Accent,
             .bold = true});
    }
    std::vector<Item> lost = had;
    std::erase_if(lost, [&](const Item& option) { return contains(wanted, option); });
    for (const Item& option : wanted) {
        if (contains(had, option)) {
            add(cellOf(option, Tone::Muted, ""), cellOf(option, Tone::Muted, "check"));
            continue;
        }
        const auto sameKind = [&](const Item& old) {
            return old.bonuses.front().kind == option.bonuses.front().kind;
        };
        auto old = std::ranges::find_if(lost, [&](const Item& one) {
            return sameKind(one) && one.bonuses.front().stat == option.bonuses.front().stat;
        });
        old = old != lost.end() ? old : std::ranges::find_if(lost, [&](const Item& one) {
            return sameKind(one) && std::ranges::none_of(wanted, [&](const Item& other) {
                       return lineKey({}, other.bonuses.front()) ==
                              lineKey({}, one.bonuses.front());
                   });
        });
        add(old == lost.end() ? Cell() : cellOf(*old, Tone::Normal, ""),
            cellOf(option, Tone::Accent, "swap"));
        if (old != lost.end()) {
            lost.erase(old);
        }
    }
    for (const Item& option : lost) {
        add(cellOf(option, Tone::Normal, ""),
            {.text = tr("nothing that counts"), .tone = Tone::Muted});
    }
    return row;
}

NextStepsModel::NextStepsModel(Selection& selection, const Designer& designer)
    : PlanModel(selection), m_designer(designer) {
    connect(&designer.ideal, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> NextStepsModel::headings() const {
    return {{}, {}};
}

std::vector<Row> NextStepsModel::rows() {
    const Designer::Ideal* ideal = m_designer.ideal.value();
    Row steps = section("/steps", tr("Next steps"), {});
    for (std::size_t i = 0; ideal != nullptr && i < std::min(ideal->steps.size(), mostStepsListed);
         ++i) {
        const GoalInput& asked = m_designer.ideal.input()->goal;
        const NextStep& step = ideal->steps[i];
        steps.children.push_back(
            {QString::number(i),
             {{.text = DesignText::step(game(), words(), asked.own(), step),
               .icon = iconFor("slot", findBy(asked.own().items, &Item::id, step.itemId)->slot),
               .iconTone = Tone::Muted,
               .wraps = true},
              {.text = GoalText::share(asked.goal, step.gain, ideal->set.wornScore),
               .tone = Tone::Good,
               .bold = true,
               .numeric = true}}});
    }
    if (ideal != nullptr && steps.children.empty()) {
        steps.children.push_back(hintRow("/none", tr("No single change gains anything.")));
    }
    return {steps};
}

SpreadModel::SpreadModel(Selection& selection, const Designer& designer)
    : PlanModel(selection), m_designer(designer) {
    connect(&designer.spread, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> SpreadModel::headings() const {
    return {{.text = tr("Stat points")}, figureCell(tr("Today")), figureCell(tr("Best"))};
}

std::vector<Row> SpreadModel::rows() {
    if (const Problem* problem = m_designer.spread.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    const Spread* spread = m_designer.spread.value();
    if (spread == nullptr) {
        return {};
    }

    const GoalInput& asked = *m_designer.spread.input();
    std::vector<Row> list;
    for (const StatInfo& stat : game().stats) {
        if (const std::optional<double> best = findValue(spread->points, stat.id)) {
            const double today = asked.own().stats.at(stat.id);
            list.push_back(
                {qs(stat.id),
                 {label("stat", stat.id), figureCell(formatNumber(today), Tone::Muted),
                  figureCell(formatNumber(*best), *best == today ? Tone::Muted : Tone::Accent)}});
        }
    }
    const QString verdict =
        spread->score > spread->before
            ? tr("The best spread found gives %1.")
                  .arg(GoalText::share(asked.goal, spread->score - spread->before, spread->before))
            : tr("No better spread was found.");
    list.insert(list.begin(), {"/gain",
                               {{.text = verdict,
                                 .tip = words().name("hint", "points"),
                                 .tone = spread->score > spread->before ? Tone::Good : Tone::Muted,
                                 .wraps = true}}});
    list.push_back(hintRow("/limits", words().name("hint", "points")));
    return list;
}

} // namespace yunque
