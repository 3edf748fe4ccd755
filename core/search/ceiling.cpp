#include "core/search/ceiling.h"
#include "core/search/wearing.h"
#include <numeric>

namespace yunque::search {
namespace {

/// The range of an input over the outfits whose placements' `shortfalls` add up to 1 at most. At
/// any price for falling short, the input is at most that price plus each place's best figure net
/// of it. The prices that are tried are shares of the `room` that is left around the best outfit.
Interval reachOf(const Model& model, const Domains& domains, std::size_t input,
                 std::span<const double> shortfalls, Interval room) {
    // The first half are for the input, and the second for its negative.
    using Trials = std::array<double, 8>;
    Trials prices{0.1, 0.25, 0.45, 0.7, 0.1, 0.25, 0.45, 0.7};
    constexpr std::size_t half = prices.size() / 2;
    for (std::size_t i = 0; i < prices.size(); ++i) {
        prices[i] *= std::abs(i < half ? room.high : room.low);
    }

    Trials sums = prices;
    auto shortfall = shortfalls.begin();
    for (const std::vector<Placement>& placements : domains) {
        Trials best;
        best.fill(-infinity);
        for (const Placement placement : placements) {
            const double figure = model.figuresOf(placement)[input];
            const double lost = *shortfall++;
            for (std::size_t i = 0; i < half; ++i) {
                best[i] = std::max(best[i], figure - prices[i] * lost);
                best[half + i] = std::max(best[half + i], -figure - prices[half + i] * lost);
            }
        }
        std::ranges::transform(sums, best, sums.begin(), std::plus());
    }

    Interval reach{-std::ranges::min(std::span(sums).last(half)),
                   std::ranges::min(std::span(sums).first(half))};
    const double margin = 1e-6 * (1 + reach.magnitude());
    reach = reach + Interval{-margin, margin};
    return model.whole[input] ? Interval{std::ceil(reach.low), std::floor(reach.high)} : reach;
}

} // namespace

void Ceiling::assign(const LinearBound& plane, const Model& model, const Domains& domains) {
    m_logarithmic = plane.logarithmic;
    m_constant = plane.constant;
    m_worth.resize(model.items.size());
    for (const std::vector<Placement>& placements : domains) {
        for (const Placement placement : placements) {
            m_worth[placement] = model.worthOf(placement, plane.slopes);
        }
    }
}

double Ceiling::over(const Domains& domains) const {
    const double sum = highestSum(domains);
    return m_logarithmic ? std::exp(sum) : sum;
}

Placement Ceiling::bestOf(const std::vector<Placement>& placements) const {
    return std::ranges::max(placements, {},
                            [&](Placement placement) { return m_worth[placement]; });
}

bool Ceiling::filter(Domains& domains, double least) const {
    const double slack = highestSum(domains) - scaled(least);
    if (slack < 0) {
        return false;
    }
    for (std::vector<Placement>& placements : domains) {
        const double needed = m_worth[bestOf(placements)] - slack;
        std::erase_if(placements, [&](Placement placement) { return m_worth[placement] < needed; });
    }
    return true;
}

double Ceiling::slack(const Domains& domains, double least) const {
    return (highestSum(domains) - scaled(least)) / (m_logarithmic ? 1 : std::abs(least) + 1e-30);
}

void Ceiling::narrow(std::span<Interval> box, const Model& model, const Domains& domains,
                     double least) const {
    const double slack = highestSum(domains) - scaled(least);
    if (!std::isfinite(slack) || slack <= 0) {
        return;
    }
    std::vector<double> ofBest(box.size());
    std::vector<double> shortfalls;
    for (const std::vector<Placement>& placements : domains) {
        const Placement best = bestOf(placements);
        std::ranges::transform(ofBest, model.figuresOf(best), ofBest.begin(), std::plus());
        for (const Placement placement : placements) {
            shortfalls.push_back((m_worth[best] - m_worth[placement]) / slack);
        }
    }

    for (std::size_t input = 0; input < box.size(); ++input) {
        if (!box[input].isPoint()) {
            box[input] =
                overlap(box[input],
                        reachOf(model, domains, input, shortfalls,
                                {box[input].low - ofBest[input], box[input].high - ofBest[input]}));
        }
    }
}

/// An outfit that reaches `least` has a surplus of at least 0 under `other`, so any multiple of
/// that surplus may be added to this ceiling. The price that lowers it most is found by halving.
void Ceiling::tradeAgainst(const Ceiling& other, double least, const Domains& domains) {
    const double offset = other.m_constant - other.scaled(least);
    const auto surplusAt = [&](double price) {
        double surplus = offset;
        for (const std::vector<Placement>& placements : domains) {
            surplus += other.m_worth[std::ranges::max(placements, {}, [&](Placement placement) {
                return m_worth[placement] + price * other.m_worth[placement];
            })];
        }
        return surplus;
    };
    const double scale = other.sumsOver(domains).width();
    if (scale < 1e-6 || surplusAt(0) >= 0) {
        return;
    }

    double price = sumsOver(domains).width() / scale;
    double factor = 8;
    for (int round = 0; round < 8; ++round) {
        price = surplusAt(price) < 0 ? price * factor : price / factor;
        factor = std::sqrt(factor);
    }
    add(price, other, domains);
    m_constant -= price * other.scaled(least);
}

/// No outfit overfills a room, so any rent may be charged for each line and paid back for the whole
/// room. The rooms are filled greedily, and the best rent is the worth of the first line turned
/// away.
std::vector<Placement> Ceiling::chargeForRooms(const Wardrobe& wardrobe, const Model& model,
                                               const Domains& domains) {
    const auto countOf = [&](Placement placement) {
        return wardrobe.lineCounts[model.items[placement]];
    };
    struct Bid {
        double perLine = 0;
        std::size_t place = 0;
    };
    std::vector<Bid> bids;
    std::vector<int> counts(domains.size());
    for (std::size_t place = 0; place < domains.size(); ++place) {
        const Placement fewest = domains[place].front();
        const Placement best = bestOf(domains[place]);
        counts[place] = countOf(fewest);
        if (countOf(best) > counts[place]) {
            bids.push_back(
                {(m_worth[best] - m_worth[fewest]) / (countOf(best) - counts[place]), place});
        }
    }
    std::ranges::stable_sort(bids, std::greater(), &Bid::perLine);

    const Rooms& rooms = wardrobe.rooms;
    Lodging lodging(rooms);
    lodgeFewest(wardrobe, model, domains, lodging);
    std::vector<double> rents(rooms.sizes.size());
    for (const auto& [perLine, place] : bids) {
        const int wanted = countOf(bestOf(domains[place]));
        while (counts[place] < wanted && lodging.add(place)) {
            ++counts[place];
        }
        for (std::size_t room = 0; counts[place] < wanted && room < rents.size(); ++room) {
            rents[room] = rents[room] == 0 && lodging.stoodInTheWay(room) ? perLine : rents[room];
        }
    }

    std::vector<Placement> fitting(domains.size());
    std::vector<double> costs;
    for (std::size_t place = 0; place < domains.size(); ++place) {
        fitting[place] = std::ranges::max(domains[place], {}, [&](Placement placement) {
            return countOf(placement) <= counts[place] ? m_worth[placement] : -infinity;
        });
        costs.assign(1, 0);
        for (const std::size_t room : rooms.ofPlace[place]) {
            costs.push_back(rents[room]);
        }
        std::ranges::sort(costs);
        std::partial_sum(costs.begin(), costs.end(), costs.begin());
        for (const Placement placement : domains[place]) {
            m_worth[placement] -= costs[countOf(placement)];
        }
    }
    m_constant = std::inner_product(rents.begin(), rents.end(), rooms.sizes.begin(), m_constant) +
                 1e-12 * std::abs(m_constant);
    return fitting;
}

double Ceiling::scaled(double score) const {
    if (!m_logarithmic) {
        return score;
    }
    return score > 0 ? std::log(score) : -infinity;
}

double Ceiling::highestSum(const Domains& domains) const {
    double sum = m_constant;
    for (const std::vector<Placement>& placements : domains) {
        sum += m_worth[bestOf(placements)];
    }
    return sum;
}

Interval Ceiling::sumsOver(const Domains& domains) const {
    Interval sums{m_constant, m_constant};
    for (const std::vector<Placement>& placements : domains) {
        const auto [worst, best] = std::ranges::minmax(
            placements, {}, [&](Placement placement) { return m_worth[placement]; });
        sums = sums + Interval{m_worth[worst], m_worth[best]};
    }
    return sums;
}

void Ceiling::add(double factor, const Ceiling& other, const Domains& domains) {
    m_constant += factor * other.m_constant;
    m_worth.resize(other.m_worth.size());
    for (const std::vector<Placement>& placements : domains) {
        for (const Placement placement : placements) {
            m_worth[placement] += factor * other.m_worth[placement];
        }
    }
}

} // namespace yunque::search
