// The Hungarian method, by shortest augmenting paths: cubic in the size of the teams.
#include "core/analysis/pairing.h"

#include <limits>

namespace yunque {
namespace {

constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

/// Gives each row a column of its own at the least total cost. There are no more rows than columns.
class Assignment {
public:
    Assignment(std::vector<double> costs, std::size_t columns)
        : m_costs(std::move(costs)), m_rowPrice(m_costs.size() / columns), m_columnPrice(columns),
          m_rowOf(columns, nobody) {}

    void addRow(std::size_t first) {
        const std::size_t columns = m_rowOf.size();
        std::vector<double> slack(columns, std::numeric_limits<double>::infinity());
        std::vector<std::size_t> cameFrom(columns, nobody);
        std::vector<bool> reached(columns);

        // Prices move so that every edge on the tree stays free, until a column with no row is.
        std::size_t last = nobody;
        for (std::size_t row = first; row != nobody; row = m_rowOf[last]) {
            std::size_t nearest = nobody;
            for (std::size_t column = 0; column < columns; ++column) {
                const double cost =
                    m_costs[row * columns + column] - m_rowPrice[row] - m_columnPrice[column];
                if (!reached[column] && cost < slack[column]) {
                    slack[column] = cost;
                    cameFrom[column] = last;
                }
                if (!reached[column] && (nearest == nobody || slack[column] < slack[nearest])) {
                    nearest = column;
                }
            }

            const double step = slack[nearest];
            m_rowPrice[first] += step;
            for (std::size_t column = 0; column < columns; ++column) {
                if (reached[column]) {
                    m_rowPrice[m_rowOf[column]] += step;
                    m_columnPrice[column] -= step;
                } else {
                    slack[column] -= step;
                }
            }
            reached[nearest] = true;
            last = nearest;
        }

        for (; last != nobody; last = cameFrom[last]) {
            m_rowOf[last] = cameFrom[last] == nobody ? first : m_rowOf[cameFrom[last]];
        }
    }

    std::size_t rowOf(std::size_t column) const { return m_rowOf[column]; }

private:
    std::vector<double> m_costs;
    std::vector<double> m_rowPrice;
    std::vector<double> m_columnPrice;
    std::vector<std::size_t> m_rowOf;
};

} // namespace

std::vector<Pair> bestPairing(const Matrix& matrix, const std::vector<std::size_t>& ours,
                              const std::vector<std::size_t>& theirs, const Cancelled& cancelled) {
    const bool oursFewer = ours.size() <= theirs.size();
    const std::size_t rows = std::min(ours.size(), theirs.size());
    const std::size_t columns = std::max(ours.size(), theirs.size());
    const auto pairAt = [&](std::size_t row, std::size_t column) {
        const std::size_t own = ours[oursFewer ? row : column];
        const std::size_t other = theirs[oursFewer ? column : row];
        return Pair{own, other, matrix.edge(own, other)};
    };
    if (rows == 0) {
        return {};
    }

    std::vector<double> costs(rows * columns);
    for (std::size_t cell = 0; cell < costs.size(); ++cell) {
        costs[cell] = -pairAt(cell / columns, cell % columns).share();
    }
    Assignment assignment(std::move(costs), columns);
    for (std::size_t row = 0; row < rows; ++row) {
        if (isCancelled(cancelled)) {
            return {};
        }
        assignment.addRow(row);
    }

    std::vector<Pair> pairs;
    for (std::size_t column = 0; column < columns; ++column) {
        if (assignment.rowOf(column) != nobody) {
            pairs.push_back(pairAt(assignment.rowOf(column), column));
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &Pair::share);
    return pairs;
}

} // namespace yunque
