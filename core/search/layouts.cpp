// Parts the search by what the rules read of an item beside its figures: its type, form and blocks.
#include "core/model/find.h"
#include "core/search/wardrobe.h"

#include <numeric>

namespace yunque::search {
namespace {

using Group = std::vector<ItemIndex>;

std::vector<Group> groupsOf(const Wardrobe& wardrobe, const Place& place) {
    std::vector<Group> groups;
    for (const ItemIndex index : place.items) {
        const Item& item = wardrobe.bag[index];
        const auto alike = std::ranges::find_if(groups, [&](const Group& group) {
            const Item& other = wardrobe.bag[group.front()];
            return other.blocks == item.blocks &&
                   wardrobe.rules.formOf(other) == wardrobe.rules.formOf(item) &&
                   (place.slot->types.empty() || other.type == item.type);
        });
        (alike == groups.end() ? groups.emplace_back() : *alike).push_back(index);
    }

    const auto blocks = [&](const Item& item) { return contains(item.blocks, place.slot->id); };
    if (place.mayRunOut || std::ranges::any_of(wardrobe.bag, blocks)) {
        groups.push_back({noItem});
    }
    return groups;
}

class LayoutLister {
public:
    explicit LayoutLister(const Wardrobe& wardrobe) : m_wardrobe(wardrobe) {
        m_groups.reserve(wardrobe.places.size());
        for (const Place& place : wardrobe.places) {
            m_groups.push_back(groupsOf(wardrobe, place));
        }
    }

    std::vector<Layout> list() && {
        extend();
        return std::move(m_layouts);
    }

private:
    bool isEmpty(std::size_t place) const { return m_chosen[place].front() == noItem; }

    bool isBlocked(std::size_t place) const {
        for (std::size_t other = 0; other < m_chosen.size(); ++other) {
            if (other != place && !isEmpty(other) &&
                contains(m_wardrobe.bag[m_chosen[other].front()].blocks,
                         m_wardrobe.places[place].slot->id)) {
                return true;
            }
        }
        return false;
    }

    void extend() {
        for (std::size_t place = 0; place < m_chosen.size(); ++place) {
            if (!isEmpty(place) && isBlocked(place)) {
                return;
            }
        }
        if (m_chosen.size() == m_groups.size()) {
            finish();
            return;
        }
        for (const Group& group : m_groups[m_chosen.size()]) {
            m_chosen.push_back(group);
            extend();
            m_chosen.pop_back();
        }
    }

    void finish() {
        std::vector<std::size_t> runOut;
        for (std::size_t place = 0; place < m_chosen.size(); ++place) {
            if (isEmpty(place) && !isBlocked(place)) {
                if (!m_wardrobe.places[place].mayRunOut) {
                    return;
                }
                runOut.push_back(place);
            }
        }
        m_layouts.push_back({m_chosen, std::move(runOut)});
    }

    const Wardrobe& m_wardrobe;
    std::vector<std::vector<Group>> m_groups;
    std::vector<Group> m_chosen;
    std::vector<Layout> m_layouts;
};

} // namespace

std::vector<Layout> Wardrobe::layouts() const {
    return LayoutLister(*this).list();
}

double combinationsIn(const Wardrobe& wardrobe, const Layout& layout) {
    // The ways to fill the places so far, by the item in the last of them.
    std::vector<double> ways{1};
    for (std::size_t place = 0; place < layout.items.size(); ++place) {
        std::vector<double> next;
        next.reserve(layout.items[place].size());
        std::size_t counted = 0;
        double sum = 0;
        for (const ItemIndex item : layout.items[place]) {
            const bool ordered = wardrobe.places[place].twin && item != noItem;
            while (counted < ways.size() && (!ordered || layout.items[place - 1][counted] < item)) {
                sum += ways[counted++];
            }
            next.push_back(sum);
        }
        ways = std::move(next);
    }
    return std::reduce(ways.begin(), ways.end());
}

} // namespace yunque::search
