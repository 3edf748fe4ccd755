#include "app/models/advice/reroll_models.h"

#include "app/models/cells.h"
#include "app/text/design_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

#include <iterator>

namespace yunque {

namespace {

constexpr int rankedBudget = 100;

std::optional<Interval> afterRankedBudget(const RerollOdds& odds) {
    const auto place = static_cast<std::size_t>(std::ranges::find(rerollBudgets, rankedBudget) -
                                                rerollBudgets.begin());
    return odds.expected.empty() ? std::nullopt : std::optional(odds.expected[place]);
}

StatValues& wantedIn(View& view) {
    return view.reroll.wanted;
}

} // namespace

RerollsModel::RerollsModel(Selection& selection, const Designer& designer)
    : PlanModel(selection), m_designer(designer) {
    connect(&designer.rerolls, &Computation::answered, this, &RowModel::refresh);
}

std::vector<const RerollOdds*> RerollsModel::ranked() const {
    std::vector<const RerollOdds*> all;
    if (const std::vector<RerollOdds>* found = m_designer.rerolls.value()) {
        std::ranges::transform(*found, std::back_inserter(all),
                               [](const RerollOdds& odds) { return &odds; });
    }
    std::ranges::stable_sort(all, std::greater(), [](const RerollOdds* odds) {
        return afterRankedBudget(*odds).value_or(Interval()).middle();
    });
    return all;
}

const Item& RerollsModel::itemOf(const RerollOdds& odds) const {
    return *findBy(m_designer.rerolls.input()->goal.own().items, &Item::id, odds.itemId);
}

const RerollOdds* RerollsModel::chosenOdds() const {
    const std::vector<const RerollOdds*> all = ranked();
    const auto chosen =
        std::ranges::find(all, selection().view().reroll.slot,
                          [this](const RerollOdds* odds) { return itemOf(*odds).slot; });
    return chosen != all.end() ? *chosen : all.empty() ? nullptr : all.front();
}

std::string RerollsModel::chosenSlot() const {
    return chosenOdds() == nullptr ? std::string() : itemOf(*chosenOdds()).slot;
}

QString RerollsModel::verdict() const {
    const std::vector<const RerollOdds*> all = ranked();
    if (all.empty() || !m_designer.rerolls.fresh() || m_designer.rerolls.busy() ||
        all.front()->expected.empty()) {
        return tr("Where to spend your changes");
    }
    const RerollOdds& best = *all.front();
    return afterRankedBudget(best)->middle() > best.score
               ? tr("Spend your changes here first: %1")
                     .arg(words().name("slot", itemOf(best).slot))
               : tr("Keep what you wear: %1 changes would leave any piece worse, on average")
                     .arg(rankedBudget);
}

QString RerollsModel::caption() const {
    const RerollOdds* odds = chosenOdds();
    const QString slot = words().name("slot", chosenSlot());
    return odds != nullptr && !odds->expected.empty() && odds->expected.back().high <= odds->score
               ? tr("%1: not worth changing, even with %2 changes")
                     .arg(slot)
                     .arg(rerollBudgets.back())
               : slot;
}

Plot RerollsModel::plot() const {
    using Shape = Plot::Column::Shape;
    const RerollOdds* odds = chosenOdds();
    Plot plot{.title = tr("Gain to expect"), .xName = tr("Changes"), .yName = tr("Gain, %")};
    if (odds == nullptr || odds->expected.empty() || odds->score <= 0) {
        return plot;
    }

    plot.columns = {{Shape::BandLow, tr("At least")},
                    {Shape::BandHigh, tr("At most")},
                    {Shape::Line, tr("Gain, %")}};
    for (std::size_t i = 0; i < rerollBudgets.size(); ++i) {
        const Interval gain{100 * (odds->expected[i].low / odds->score - 1),
                            100 * (odds->expected[i].high / odds->score - 1)};
        plot.x << rerollBudgets.at(i);

        // Where changing loses on average, one does not begin.
        plot.columns[0].y << std::max(0.0, gain.low);
        plot.columns[1].y << std::max(0.0, gain.high);
        plot.columns[2].y << std::max(0.0, gain.middle());
    }
    return plot;
}

std::vector<Cell> RerollsModel::headings() const {
    const auto titled = [](const QString& text, const QString& tip) {
        return Cell{.text = text, .tip = tip, .numeric = true};
    };
    return {{.text = tr("Piece")},
            titled(tr("Better"), tr("The chance that one change beats the piece as it is. It keeps "
                                    "its number of lines.")),
            titled(tr("Worse"),
                   tr("The chance that it ends worse: a change destroys the present lines.")),
            titled(tr("Changes, 50 %"), tr("The changes that give an even chance of beating it.")),
            titled(tr("Changes, 90 %"), tr("The changes that beat it 9 times in 10.")),
            titled(tr("With %1 changes").arg(rankedBudget),
                   tr("The gain to expect, if you stop as soon as going on promises no more."))};
}

std::vector<Row> RerollsModel::rows() {
    if (const Problem* problem = m_designer.rerolls.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    std::vector<Row> list;
    for (const RerollOdds* odds : ranked()) {
        const Item& item = itemOf(*odds);
        const std::optional<Interval> expected = afterRankedBudget(*odds);
        const Tone tone = odds->settled ? Tone::Normal : Tone::Muted;
        const bool begun = odds->better.width() < 0.99;
        const auto figure = [&](const QString& text) {
            return figureCell(begun ? text : QStringLiteral("…"), tone);
        };
        list.push_back({.key = qs(item.slot),
                        .cells = {{.text = words().name("slot", item.slot),
                                   .tip = qs(titleOf(item)) + '\n' + itemText().summary(item),
                                   .icon = iconFor("slot", item.slot),
                                   .iconTone = Tone::Muted},
                                  figure(DesignText::chance(odds->better)),
                                  figure(DesignText::chance(odds->worse)),
                                  figure(DesignText::changes(odds->better, 0.5)),
                                  figure(DesignText::changes(odds->better, 0.9)),
                                  {.text = expected ? DesignText::gain(*expected, odds->score)
                                                    : QStringLiteral("…"),
                                   .tone = expected ? toneOfGain(expected->middle() - odds->score)
                                                    : Tone::Muted,
                                   .bold = true,
                                   .numeric = true}},
                        .highlighted = odds == chosenOdds(),
                        .select = [this, slot = item.slot] {
                            selection().changeView([&](View& view) { view.reroll.slot = slot; });
                        }});
    }
    if (list.empty() && m_designer.rerolls.value() != nullptr) {
        list.push_back(noticeRow("/empty", "armor", tr("No worn piece has bonuses to change"),
                                 tr("Add your pieces' bonuses under Build, Gear.")));
    }
    return list;
}

WantedLinesModel::WantedLinesModel(Selection& selection, const RerollsModel& pieces)
    : OptionsModel(selection), m_pieces(pieces) {
    connect(&pieces, &RowModel::refreshed, this, &RowModel::refresh);
}

std::vector<Cell> WantedLinesModel::headings() const {
    return {{}, {}, {}};
}

std::vector<Row> WantedLinesModel::rows() {
    const Item* item = wornIn(character(), m_pieces.chosenSlot());
    if (item == nullptr) {
        return {};
    }
    const Result<Rolls> rolls =
        attempt([&] { return Rolls(game(), *item, Designer::actionIn(selection())); });
    if (!rolls) {
        return {hintRow("/problem", words().text(rolls.error()))};
    }

    std::vector<Row> list = valueRows(wantedIn);
    list.push_back(addLineRow(*rolls));
    if (const StatValues& wanted = selection().view().reroll.wanted; !wanted.empty()) {
        const double odds = rolls->chanceOf(wanted);
        const Interval chance{odds, odds};
        const QString text =
            odds == 0 ? tr("This piece cannot roll those lines together.")
                      : tr("%1 a change. Changes for an even chance: %2. For 90 %: %3.")
                            .arg(DesignText::chance(chance), DesignText::changes(chance, 0.5),
                                 DesignText::changes(chance, 0.9));
        list.insert(list.begin(), {"/odds",
                                   {{.text = text,
                                     .tone = odds == 0 ? Tone::Warning : Tone::Accent,
                                     .bold = true,
                                     .wraps = true}}});
    }
    return {section("/wanted", tr("%1 with at least").arg(words().name("slot", item->slot)),
                    std::move(list))};
}

Row WantedLinesModel::addLineRow(const Rolls& rolls) {
    StatValues tops;
    std::vector<std::string> ids = rolls.pool();
    for (const std::string& stat : ids) {
        tops[stat] = rolls.valuesOf(stat).back().values[0];
    }
    if (rolls.rollsPair()) {
        ids.insert(ids.begin(), Rolls::pairStats.rbegin(), Rolls::pairStats.rend());
    }
    return addRow("least/add", tr("Ask for a line"), [this, ids, tops] {
        return wordChoices("stat", ids, [this, tops](const std::string& stat) {
            return addValue(wantedIn, stat, valueOr(tops, stat, 20));
        });
    });
}

} // namespace yunque
