#include "core/analysis/option_trial.h"

#include "core/analysis/fight.h"
#include "core/analysis/hit_report.h"
#include "core/edits/gear_edits.h"
#include "core/model/find.h"
#include "core/sheets/item_options.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/stock_items.h"

namespace yunque {

namespace {

struct NamedOption {
    const LineKind* kind = nullptr;
    const LineOption* option = nullptr;
};

NamedOption optionNamed(const GameInfo& game, const std::string& source) {
    for (const LineKind& kind : game.lineKinds) {
        if (const LineOption* option = findBy(kind.options, &LineOption::source, source)) {
            return {&kind, option};
        }
    }
    throw Refusal({"unknown_choice", {{"found", source}}});
}

/// Those that hold one of the options come first. A weapon in the off hand takes none.
std::vector<std::size_t> piecesFor(const GameInfo& game, const Character& character) {
    std::vector<std::size_t> pieces;
    const LineOption& option = *optionNamed(game, game.rivalOptions.front()).option;
    for (std::size_t place = 0; place < character.items.size(); ++place) {
        const Item& item = character.items[place];
        if (contains(option.slots, item.slot) && !item.stats.contains("weapon_max") &&
            !item.stats.contains("magic_power")) {
            pieces.push_back(place);
        }
    }
    std::ranges::stable_partition(pieces, [&](std::size_t place) {
        return std::ranges::any_of(character.items[place].bonuses, [&](const Line& line) {
            return contains(game.rivalOptions, line.source);
        });
    });
    return pieces;
}

} // namespace

std::vector<OptionTrial> tryOptions(const Objective& objective, const Character& character,
                                    const Cancelled& cancelled) {
    const GameInfo& game = objective.rules->info();
    Objective damage = objective;
    damage.goal = Goal::Damage;

    std::vector<OptionTrial> trials;
    const auto add = [&](const std::string& option, std::size_t pieces, const Character& wearer) {
        const Fighter own = makeSheet(*objective.rules, wearer).fighter;
        trials.push_back({option, pieces, wearer, own.totals, objective.score(own),
                          damage.score(own), takenBy(objective, own)});
    };

    const Character worn = dressedIn(character);
    add({}, 0, worn);
    for (const std::string& source : game.rivalOptions) {
        const NamedOption named = optionNamed(game, source);
        const std::vector<std::size_t> pieces = piecesFor(game, worn);
        for (std::size_t count = 1; count <= pieces.size() && !isCancelled(cancelled); ++count) {
            Character wearer = worn;
            for (std::size_t i = 0; i < pieces.size(); ++i) {
                Item& item = wearer.items[pieces[i]];
                restock(game, findStock(game.stock, item), item, [&](Item& edited) {
                    std::erase_if(edited.bonuses, [&](const Line& line) {
                        return contains(game.rivalOptions, line.source);
                    });
                    if (i < count) {
                        append(edited.bonuses, linesOf(*named.kind, *named.option, 0, edited));
                    }
                });
            }
            add(source, count, wearer);
        }
    }
    return trials;
}

double takenBy(const Objective& objective, const Fighter& own) {
    double sum = 0;
    for (const MatchupPair& rival : objective.rivals) {
        Matchup taken = rival.taken;
        taken.target = own;
        sum += objective.byWholeFights() ? objective.rules->fights().pressure(taken).dps
                                         : castOf(objective.rules->summaries(taken)).mean;
    }
    return sum / static_cast<double>(objective.rivals.size());
}

} // namespace yunque
