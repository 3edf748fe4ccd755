#include "core/search/judge.h"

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
        build.worn.resize(std::max(build.worn.size(), ++count));
        WornItem& worn = build.worn[count - 1];
        worn.slot = m_wardrobe.places[place].slot->id;
        if (worn.item.id != item.id) {
            worn.item = item;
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

} // namespace yunque::search
