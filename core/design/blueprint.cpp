#include "core/design/blueprint.h"

#include "core/model/find.h"
#include "core/search/model.h"
#include "core/sheets/build.h"
#include "core/sheets/item_options.h"
#include "core/sheets/stock_items.h"
#include <algorithm>
#include <iterator>

namespace yunque {

namespace {

using Options = std::vector<const LineOption*>;

/// An off hand takes a weapon's options or a shield's, by which it is.
bool suitsPiece(const LineKind& kind, const LineOption& option, const Item& item) {
    const bool arms = item.stats.contains("weapon_max") || item.stats.contains("magic_power");
    return contains(option.slots, item.slot) && !option.anyBetween &&
           !(kind.id.empty() && item.stats.contains(option.stat())) &&
           (item.slot != "offhand" || contains(option.slots, weaponSlot) == arms);
}

bool excludes(const LineOption& one, const LineOption& other) {
    return &one == &other || (!one.family.empty() && one.family == other.family);
}

/// Every way to take up to `most` of the options, any of them more than once, the fewest first.
std::vector<Options> picksOf(const Options& options, std::size_t most) {
    std::vector<Options> picks(1);
    for (std::size_t next = 0; next < picks.size() && picks[next].size() < most; ++next) {
        for (auto option = picks[next].empty() ? options.begin()
                                               : std::ranges::find(options, picks[next].back());
             option != options.end(); ++option) {
            Options longer = picks[next];
            longer.push_back(*option);
            picks.push_back(std::move(longer));
        }
    }
    return picks;
}

} // namespace

Blueprint::Blueprint(const IdealRequest& request, Character wearer)
    : m_request(request), m_game(request.objective.rules->info()), m_worn(std::move(wearer)),
      m_search{.character = m_worn,
               .objective = request.objective,
               .top = 1,
               .atLeast = request.options.atLeast,
               .seconds = request.seconds} {
    for (const SlotInfo& slot : m_game.slots) {
        m_search.lockedSlots.push_back(slot.id);
    }
    for (const WornItem& worn : makeBuild(m_game, m_worn, {}).worn) {
        for (const LineKind& kind : m_game.lineKinds) {
            const bool wanted = kind.designed && (kind.style != LineKind::Style::Stats ||
                                                  kind.id.empty() || !request.options.ordinaryOnly);
            if (wanted && contains(kind.slots, worn.slot) &&
                !contains(request.options.lockedSlots, worn.slot)) {
                strip(static_cast<std::size_t>(findBy(m_worn.items, &Item::id, worn.item.id) -
                                               m_worn.items.data()),
                      kind);
            }
        }
    }
    lay(choicesOf(false), false);
    dropWhatDoesNotCount();
    lay(choicesOf(true), true);
}

void Blueprint::strip(std::size_t item, const LineKind& kind) {
    Item& piece = m_search.character.items[item];
    const View::Ideal& asked = m_request.options;

    // It has the figures of a piece with such lines, as excellent ones raise them.
    restock(m_game, findStock(m_game.stock, piece), piece,
            [&](Item& edited) { edited.bonuses.push_back({.kind = kind.id}); });
    piece.bonuses.pop_back();

    const auto isKept = [&](const Line& line) {
        const LineOption* option = optionFor(m_game, line);
        return contains(asked.lockedLines, lineKey(piece.slot, line)) ||
               (option != nullptr && option->anyBetween && !asked.weaponPair.contains(line.stat));
    };
    std::erase_if(piece.bonuses,
                  [&](const Line& line) { return line.kind == kind.id && !isKept(line); });
    for (const LineOption& option : kind.options) {
        const double typed = valueOr(asked.weaponPair, option.stat());
        if (option.anyBetween && contains(option.slots, piece.slot) && typed != 0 &&
            findBy(piece.bonuses, &Line::stat, option.stat()) == nullptr) {
            piece.bonuses.push_back({option.stat(), typed});
        }
    }

    const std::vector<HeldOption> kept = heldOptions(m_game, piece, kind.id);
    const int most = static_cast<int>(kind.most);
    const int size =
        kind.style == LineKind::Style::Stats
            ? most
            : std::clamp(asked.linesEach.value_or(*usualLinesEach(m_game, m_request.character)), 1,
                         most);
    Room room{item, &kind, std::max(0, size - static_cast<int>(kept.size()))};
    for (const LineOption& option : kind.options) {
        const bool taken = std::ranges::any_of(kept, [&](const HeldOption& held) {
            return held.option != nullptr && excludes(*held.option, option);
        });
        const bool rolls = !kind.id.empty() || valueOr(m_game.rolls.weights, option.stat()) > 0;
        if (room.size > 0 && !taken && rolls && suitsPiece(kind, option, piece)) {
            room.options.push_back(&option);
        }
    }
    m_rooms.push_back(std::move(room));
}

std::vector<Line> Blueprint::linesFor(const LineKind& kind, const LineOption& option,
                                      const Item& item) const {
    return linesOf(
        kind, option,
        std::max(option.firstGrade, option.lastGrade() - std::max(0, m_request.options.modesty)),
        item);
}

/// Pieces share a choice unless the rules read their lines slot by slot, or they differ in what of
/// a family they take.
std::vector<Blueprint::Choice> Blueprint::choicesOf(bool byFamily) const {
    std::vector<Choice> choices;
    const auto isApart = [&](std::size_t room) {
        return !m_request.objective.rules->formOf(m_worn.items[m_rooms[room].item]).empty();
    };
    for (std::size_t room = 0; room < m_rooms.size(); ++room) {
        for (const LineOption* option : m_rooms[room].options) {
            Options together{option};
            if (byFamily) {
                together = m_rooms[room].options;
                std::erase_if(together,
                              [&](const LineOption* other) { return !excludes(*option, *other); });
            }
            if (together.front() != option) {
                continue;
            }
            const auto same = std::ranges::find_if(choices, [&](const Choice& choice) {
                return choice.options == together && !isApart(room) &&
                       !isApart(choice.rooms.front());
            });
            (same == choices.end() ? choices.emplace_back(Choice{m_rooms[room].kind, together})
                                   : *same)
                .rooms.push_back(room);
        }
    }
    return choices;
}

/// Without `everyCount`, a choice is just none or all, which tells whether it counts.
void Blueprint::lay(std::vector<Choice> choices, bool everyCount) {
    m_choices = std::move(choices);
    search::Wardrobe& wardrobe = m_wardrobe.emplace(m_search);
    for (const Room& room : m_rooms) {
        wardrobe.rooms.sizes.push_back(room.size);
    }

    for (Choice& choice : m_choices) {
        const Item& piece = m_worn.items[m_rooms[choice.rooms.front()].item];
        choice.picks =
            everyCount
                ? picksOf(choice.options, choice.rooms.size())
                : std::vector{Options(), Options(choice.rooms.size(), choice.options.front())};
        std::vector<search::Wardrobe::Lines> items;
        items.reserve(choice.picks.size());
        for (const Options& pick : choice.picks) {
            items.push_back({static_cast<int>(pick.size())});
            for (const LineOption* option : pick) {
                append(items.back().lines, linesFor(*choice.kind, *option, piece));
            }
        }
        const auto host =
            std::ranges::find(wardrobe.places, piece.id, [&](const search::Place& place) {
                return wardrobe.bag[place.items.front()].id;
            });
        wardrobe.addLines(static_cast<std::size_t>(host - wardrobe.places.begin()), choice.rooms,
                          items);
    }
}

/// Of a family's options that are the same to the score and the minimums, the first stays.
void Blueprint::dropWhatDoesNotCount() {
    const search::Model model(*m_wardrobe, m_wardrobe->layouts().front(), search::aimOf(m_search));
    const auto figuresOf = [&](std::size_t choice) {
        return model.figuresOf(model.all[model.all.size() - m_choices.size() + choice].back());
    };
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        const Choice& choice = m_choices[index];
        const LineOption* option = choice.options.front();
        const bool harmless =
            std::ranges::all_of(figuresOf(index), [](double figure) { return figure == 0; });
        bool repeats = false;
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            repeats = repeats || (m_choices[earlier].rooms == choice.rooms &&
                                  excludes(*option, *m_choices[earlier].options.front()) &&
                                  std::ranges::equal(figuresOf(earlier), figuresOf(index)));
        }
        for (const std::size_t room : choice.rooms) {
            if (harmless || repeats) {
                std::erase(m_rooms[room].options, option);
            }
            if (harmless) {
                m_rooms[room].harmless.push_back(option);
            }
        }
    }
}

Options Blueprint::wornIn(const Room& room) const {
    Options worn;
    for (const HeldOption& held : heldOptions(m_game, m_worn.items[room.item], room.kind->id)) {
        worn.push_back(held.option);
    }
    return worn;
}

/// With what it has now and does not count. A piece of ticks needs some to keep its figures.
void Blueprint::fillUp(const Room& room, Options& chosen) const {
    Options spare = wornIn(room);
    if (room.kind->style == LineKind::Style::Ticks) {
        append(spare, room.harmless);
    }
    for (const LineOption* option : spare) {
        if (std::ssize(chosen) < room.size && contains(room.harmless, option) &&
            std::ranges::none_of(
                chosen, [&](const LineOption* other) { return excludes(*option, *other); })) {
            chosen.push_back(option);
        }
    }
}

Character Blueprint::dressedIn(const search::Outfit& outfit) const {
    const std::size_t first = outfit.size() - m_choices.size();
    std::vector<Options> picked;
    search::Lodging lodging(m_wardrobe->rooms);
    std::vector<std::size_t> homeless;
    for (std::size_t place = first; place < outfit.size(); ++place) {
        const Choice& choice = m_choices[place - first];
        std::size_t left =
            picked
                .emplace_back(choice.picks[outfit[place] - m_wardrobe->places[place].items.front()])
                .size();
        for (const std::size_t room : choice.rooms) {
            left -= left > 0 && contains(wornIn(m_rooms[room]), picked.back().front()) &&
                            lodging.addTo(room, place)
                        ? 1
                        : 0;
        }
        homeless.insert(homeless.end(), left, place);
    }
    for (const std::size_t place : homeless) {
        lodging.add(place);
    }

    Character wearer = m_search.character;
    for (std::size_t index = 0; index < m_rooms.size(); ++index) {
        const Room& room = m_rooms[index];
        Options chosen;
        for (const std::size_t place : lodging.placesIn(index)) {
            chosen.push_back(picked[place - first].back());
            picked[place - first].pop_back();
        }
        fillUp(room, chosen);

        Item& piece = wearer.items[room.item];
        const Item& worn = m_worn.items[room.item];
        const Options had = wornIn(room);
        std::ranges::stable_sort(
            chosen, {}, [&](const LineOption* option) { return std::ranges::find(had, option); });
        for (const LineOption* option : chosen) {
            if (contains(room.harmless, option) && contains(had, option)) {
                std::ranges::copy_if(
                    worn.bonuses, std::back_inserter(piece.bonuses),
                    [&](const Line& line) { return optionFor(m_game, line) == option; });
            } else {
                append(piece.bonuses, linesFor(*room.kind, *option, piece));
            }
        }
        if (piece.stats == worn.stats && std::ranges::is_permutation(piece.bonuses, worn.bonuses)) {
            piece = worn;
        }
    }
    return wearer;
}

} // namespace yunque
