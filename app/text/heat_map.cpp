#include "app/text/heat_map.h"

#include "app/text/numbers.h"
#include "core/model/find.h"

namespace yunque {
namespace {

// Orange to blue, and ever darker orange: both can be told apart by colour-blind people.
constexpr std::array edgeFills{"#B3500A", "#F6C9A2", "#F3F1EE", "#B5D5EC", "#17639A"};
constexpr std::array amountFills{"#FDF3EA", "#F9D9BC", "#F0AB74", "#B8520E", "#7C3304"};
constexpr std::array edgeBounds{1 / 1.5, 1 / 1.1, 1.1, 1.5};

/// Enough to place the shades of the largest map.
constexpr std::size_t mostSampled = 20'000;

} // namespace

std::vector<std::size_t> membersOf(const Matrix& matrix, const std::string& team) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        if (team.empty() || matrix.characters[i].team == team) {
            places.push_back(i);
        }
    }
    return places;
}

HeatMap::HeatMap(std::shared_ptr<const Matrix> matrix, Shading measure, const std::string& rowTeam,
                 const std::string& columnTeam)
    : m_matrix(std::move(matrix)), m_measure(measure), m_rows(membersOf(*m_matrix, rowTeam)),
      m_columns(membersOf(*m_matrix, columnTeam)) {
    if (const GameInfo& game = m_matrix->rules->info(); !game.playersFight) {
        const auto isFoe = [&](std::size_t i) {
            return findBy(game.classes, &ClassInfo::id, m_matrix->characters[i].classId)->foe;
        };
        std::erase_if(m_rows, isFoe);
        std::erase_if(m_columns, std::not_fn(isFoe));
    }
    chooseShades();
}

QString HeatMap::name(Shading measure, bool byWholeFights, const GameInfo& game) {
    if (byWholeFights && game.inRounds && measure != Shading::Edge) {
        return measure == Shading::Damage ? tr("Damage a round") : tr("Rounds to kill");
    }
    if (byWholeFights && measure != Shading::Edge) {
        return measure == Shading::Damage ? tr("Damage a second") : tr("Seconds to kill");
    }
    return measure == Shading::Damage    ? tr("Mean damage")
           : measure == Shading::Attacks ? tr("Attacks to kill")
                                         : tr("Edge");
}

QString HeatMap::meaning(Shading measure, bool byWholeFights, const GameInfo& game) {
    if (byWholeFights && game.inRounds && measure != Shading::Edge) {
        return measure == Shading::Damage
                   ? tr("What the member on the left deals a round to the one on top, in a whole "
                        "fight. An estimate.")
                   : tr("The rounds that the member on the left needs to kill the one on top, "
                        "without potions. An estimate.");
    }
    if (byWholeFights) {
        return measure == Shading::Damage ? tr("What the member on the left deals a second to the "
                                               "one on top, in a whole fight. An estimate.")
               : measure == Shading::Attacks
                   ? tr("The seconds that the member on the left needs to kill the one on top, "
                        "without potions. An estimate.")
                   : tr("Above 1, the member kills the rival sooner than the rival kills them, in "
                        "a long fight. An estimate.");
    }
    switch (measure) {
    case Shading::Damage:
        return tr(
            "What the member on the left deals to the one on top in one whole attack, on average.");
    case Shading::Attacks:
        return tr("The HP of the one on top over the mean damage of the member on the left. Fewer "
                  "is better.");
    default:
        return tr("Above 1, the member needs fewer attacks to win than the rival does. Edge "
                  "ignores time and potions.");
    }
}

QString HeatMap::text(int row, int column) const {
    const double figure = value(row, column);
    if (std::isnan(figure)) {
        return m_rows[row] == m_columns[column] ? QString() : QString(QChar(0x2014));
    }
    const bool marked =
        m_measure == Shading::Edge && (figure < edgeBounds[1] || figure >= edgeBounds[2]);
    return (!marked      ? QString()
            : figure > 1 ? QStringLiteral("▲")
                         : QStringLiteral("▼")) +
           formatted(figure);
}

const HeatMap::Shade* HeatMap::shade(int row, int column) const {
    const double figure = value(row, column);
    if (std::isnan(figure) || m_legend.empty()) {
        return nullptr;
    }
    const auto level = std::ranges::upper_bound(m_bounds, figure) - m_bounds.begin();
    return &m_legend[m_measure == Shading::Attacks ? shades - 1 - level : level];
}

double HeatMap::value(int row, int column) const {
    const std::size_t own = m_rows[row];
    const std::size_t other = m_columns[column];
    const double damage = own == other ? NAN : m_matrix->at(own, other).cast;
    if (m_measure == Shading::Damage || own == other) {
        return damage;
    }
    return m_measure == Shading::Edge ? m_matrix->edge(own, other) : m_matrix->toKill(own, other);
}

QString HeatMap::formatted(double value) const {
    if (std::isinf(value)) {
        return tr("never");
    }
    const int decimals = m_measure == Shading::Damage || value >= 100 ? 0
                         : m_measure == Shading::Edge && value < 10   ? 2
                                                                      : 1;
    return formatFixed(value, decimals);
}

void HeatMap::chooseShades() {
    const std::size_t count = m_rows.size() * m_columns.size();
    std::vector<double> values;
    for (std::size_t cell = 0; cell < count; cell += 1 + count / mostSampled) {
        if (const double figure = value(static_cast<int>(cell / m_columns.size()),
                                        static_cast<int>(cell % m_columns.size()));
            !std::isnan(figure)) {
            values.push_back(figure);
        }
    }
    if (values.empty()) {
        return;
    }
    std::ranges::sort(values);
    for (std::size_t i = 0; i < m_bounds.size(); ++i) {
        m_bounds.at(i) = m_measure == Shading::Edge ? edgeBounds.at(i)
                                                    : values[(i + 1) * values.size() / shades];
    }

    for (int shade = 0; shade < shades; ++shade) {
        const int level = m_measure == Shading::Attacks ? shades - 1 - shade : shade;
        const char* fill = (m_measure == Shading::Edge ? edgeFills : amountFills).at(shade);
        const bool dark =
            m_measure == Shading::Edge ? shade == 0 || shade == shades - 1 : shade >= shades - 2;
        const QString range =
            level == 0 ? "< " + formatted(m_bounds.front())
            : level == shades - 1
                ? QStringLiteral("≥ ") + formatted(m_bounds.back())
                : formatted(m_bounds.at(level - 1)) + QChar(0x2013) + formatted(m_bounds.at(level));
        const bool unused =
            level > 0 && level < shades - 1 && m_bounds.at(level - 1) == m_bounds.at(level);
        m_legend.push_back({fill, dark ? "#FFFFFF" : "#222222", unused ? QString() : range});
    }
}

} // namespace yunque
