#include "core/search/judge.h"
#include "core/model/find.h"

namespace yunque::search {

Judge::Judge(const Wardrobe& wardrobe, const Aim& aim)
    : m_wardrobe(wardrobe), m_aim(aim), m_build(std::make_shared<Build>(wardrobe.bare)) {}

std::optional<double> Judge::score(const Outfit& outfit) {
    const Fighter own = dressed(outfit);
    for (const Minimum& minimum : m_aim.minimums) {
        if (!minimum.isMetBy(own.totals[minimum.stat])) {
            return std::nullopt;
        }
    }
    return m_aim.stat ? own.totals[*m_aim.stat] : m_aim.objective->score(own);
}

Fighter Judge::dressed(const Outfit& outfit) {
    const GameInfo& game = m_wardrobe.rules.info();
    Build& build = *m_build;
    std::size_t count = 0;
    build.sources.resize(m_wardrobe.bare.sources.size());
    build.summed = m_wardrobe.bare.summed;

    for (std::size_t place = 0; place < outfit.size(); ++place) {
        if (outfit[place] == noItem) {
            continue;
        }
        const Item& item = m_wardrobe.bag[outfit[place]];
        if (const std::optional<std::size_t> host = m_wardrobe.places[place].host) {
            Item& piece = build.worn[*host].item;
            append(piece.bonuses, item.bonuses);
            piece.id.clear(); // so that it is copied anew next time
        } else {
            build.worn.resize(std::max(build.worn.size(), ++count));
            WornItem& worn = build.worn[count - 1];
            worn.slot = m_wardrobe.places[place].slot->id;
            if (worn.item.id != item.id) {
                worn.item = item;
            }
        }
        for (const Source& source : m_wardrobe.sources[outfit[place]]) {
            double& sum = build.summed[source.stat];
            sum = game.stats[source.stat].combined(sum, source.value);
            build.sources.push_back(source);
        }
    }

    build.worn.resize(count);
    Ledger ledger(game, build.summed, build.pins, nullptr);
    m_wardrobe.rules.derive(build, ledger);
    return {m_build, ledger.totals()};
}

Aim aimOf(const SearchRequest& request) {
    if (request.top < 1 || request.top > mostFoundSets) {
        throw Refusal({"bad_top",
                       {{"found", static_cast<double>(request.top)},
                        {"limit", static_cast<double>(mostFoundSets)}}});
    }
    const GameInfo& game = request.objective.rules->info();
    Aim aim{.objective = &request.objective, .top = static_cast<std::size_t>(request.top)};
    aim.minimums.reserve(request.atLeast.size());
    for (const auto& [id, least] : request.atLeast) {
        checkSize(game.stat(id), least);
        aim.minimums.push_back({game.indexOf(id), least});
    }
    return aim;
}

} // namespace yunque::search
