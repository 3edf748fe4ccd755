#include "core/search/wearing.h"

#include <algorithm>

namespace yunque::search {
namespace {

class Wearing {
public:
    Wearing(const Wardrobe& wardrobe, const Model& model, Choices& choices)
        : m_wardrobe(wardrobe), m_model(model), m_choices(choices) {}

    bool settle() {
        while (m_changed && m_possible) {
            m_changed = false;
            for (std::size_t place = 0; place < m_choices.size() && m_possible; ++place) {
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
    ItemIndex firstIn(std::size_t place) const { return m_model.items[m_choices[place].front()]; }

    void drop(std::size_t place, const auto& unwanted) {
        const auto dropped =
            std::erase_if(m_choices[place], [&](Row row) { return unwanted(m_model.items[row]); });
        m_changed = m_changed || dropped > 0;
        m_possible = m_possible && !m_choices[place].empty();
    }

    bool holds(std::size_t place, ItemIndex item) const {
        return std::ranges::binary_search(m_choices[place], item, {},
                                          [&](Row row) { return m_model.items[row]; });
    }

    void keepOrder(std::size_t place) {
        if (m_wardrobe.places[place].twin && firstIn(place) != noItem) {
            const ItemIndex first = firstIn(place - 1);
            const ItemIndex last = m_model.items[m_choices[place].back()];
            drop(place, [&](ItemIndex item) { return item <= first; });
            drop(place - 1, [&](ItemIndex item) { return item >= last; });
        }
    }

    void keepOnce(std::size_t place) {
        if (m_choices[place].size() != 1 || firstIn(place) == noItem) {
            return;
        }
        const ItemIndex worn = firstIn(place);
        for (std::size_t other = 0; other < m_choices.size(); ++other) {
            if (other != place && holds(other, worn)) {
                drop(other, [&](ItemIndex item) { return item == worn; });
            }
        }
    }

    void keepWorn(ItemIndex wanted) {
        std::size_t count = 0;
        std::size_t holder = 0;
        for (std::size_t place = 0; place < m_choices.size(); ++place) {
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
    Choices& m_choices;
    bool m_changed = true;
    bool m_possible = true;
};

} // namespace

bool keepWearable(const Wardrobe& wardrobe, const Model& model, Choices& choices) {
    return Wearing(wardrobe, model, choices).settle();
}

bool forEachOutfit(const Wardrobe& wardrobe, const Model& model, Choices choices,
                   const std::function<bool(const Outfit&)>& visit, const Cancelled& cancelled) {
    if (cancelled()) {
        return false;
    }
    if (!keepWearable(wardrobe, model, choices)) {
        return true;
    }
    const auto open =
        std::ranges::find_if(choices, [](const std::vector<Row>& rows) { return rows.size() > 1; });
    if (open == choices.end()) {
        Outfit outfit(choices.size());
        std::ranges::transform(choices, outfit.begin(), [&](const std::vector<Row>& rows) {
            return model.items[rows.front()];
        });
        return visit(outfit);
    }

    const std::vector<Row> rows = std::move(*open);
    return std::ranges::all_of(rows, [&](Row row) {
        *open = {row};
        return forEachOutfit(wardrobe, model, choices, visit, cancelled);
    });
}

} // namespace yunque::search
