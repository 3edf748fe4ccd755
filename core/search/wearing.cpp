#include "core/search/wearing.h"

#include <algorithm>

namespace yunque::search {
namespace {

class Wearing {
public:
    Wearing(const Wardrobe& wardrobe, const Model& model, Domains& domains)
        : m_wardrobe(wardrobe), m_model(model), m_domains(domains) {}

    bool settle() {
        while (m_changed && m_possible) {
            m_changed = false;
            for (std::size_t place = 0; place < m_domains.size() && m_possible; ++place) {
                keepOrder(place);
                keepOnce(place);
            }
            for (const std::size_t place : m_model.runOut) {
                for (const ItemIndex item : m_wardrobe.places[place].items) {
                    keepWorn(item);
                }
            }
        }
        return m_possible;
    }

private:
    ItemIndex firstIn(std::size_t place) const { return m_model.items[m_domains[place].front()]; }

    void drop(std::size_t place, const auto& unwanted) {
        const auto dropped = std::erase_if(m_domains[place], [&](Placement placement) {
            return unwanted(m_model.items[placement]);
        });
        m_changed = m_changed || dropped > 0;
        m_possible = m_possible && !m_domains[place].empty();
    }

    bool holds(std::size_t place, ItemIndex item) const {
        return std::ranges::binary_search(m_domains[place], item, {}, [&](Placement placement) {
            return m_model.items[placement];
        });
    }

    void keepOrder(std::size_t place) {
        if (m_wardrobe.places[place].twin && firstIn(place) != noItem) {
            const ItemIndex first = firstIn(place - 1);
            const ItemIndex last = m_model.items[m_domains[place].back()];
            drop(place, [&](ItemIndex item) { return item <= first; });
            drop(place - 1, [&](ItemIndex item) { return item >= last; });
        }
    }

    void keepOnce(std::size_t place) {
        if (m_domains[place].size() != 1 || firstIn(place) == noItem) {
            return;
        }
        const ItemIndex worn = firstIn(place);
        for (std::size_t other = 0; other < m_domains.size(); ++other) {
            if (other != place && holds(other, worn)) {
                drop(other, [&](ItemIndex item) { return item == worn; });
            }
        }
    }

    void keepWorn(ItemIndex wanted) {
        std::size_t count = 0;
        std::size_t holder = 0;
        for (std::size_t place = 0; place < m_domains.size(); ++place) {
            if (holds(place, wanted)) {
                ++count;
                holder = place;
            }
        }
        m_possible = m_possible && count > 0;
        if (count == 1) {
            drop(holder, [&](ItemIndex item) { return item != wanted; });
        }
    }

    const Wardrobe& m_wardrobe;
    const Model& m_model;
    Domains& m_domains;
    bool m_changed = true;
    bool m_possible = true;
};

} // namespace

bool lodgeFewest(const Wardrobe& wardrobe, const Model& model, const Domains& domains,
                 Lodging& lodging) {
    for (std::size_t place = 0; place < domains.size(); ++place) {
        for (int line = 0; line < wardrobe.lineCounts[model.items[domains[place].front()]];
             ++line) {
            if (!lodging.add(place)) {
                return false;
            }
        }
    }
    return true;
}

bool keepWearable(const Wardrobe& wardrobe, const Model& model, Domains& domains) {
    if (!wardrobe.lineCounts.empty()) {
        Lodging lodging(wardrobe.rooms);
        return lodgeFewest(wardrobe, model, domains, lodging);
    }
    return Wearing(wardrobe, model, domains).settle();
}

bool forEachOutfit(const Wardrobe& wardrobe, const Model& model, Domains domains,
                   const std::function<bool(const Outfit&)>& visit, const Cancelled& cancelled) {
    if (cancelled()) {
        return false;
    }
    if (!keepWearable(wardrobe, model, domains)) {
        return true;
    }
    const auto open = std::ranges::find_if(
        domains, [](const std::vector<Placement>& placements) { return placements.size() > 1; });
    if (open == domains.end()) {
        Outfit outfit(domains.size());
        std::ranges::transform(domains, outfit.begin(),
                               [&](const std::vector<Placement>& placements) {
                                   return model.items[placements.front()];
                               });
        return visit(outfit);
    }

    const std::vector<Placement> placements = std::move(*open);
    return std::ranges::all_of(placements, [&](Placement placement) {
        *open = {placement};
        return forEachOutfit(wardrobe, model, domains, visit, cancelled);
    });
}

} // namespace yunque::search
