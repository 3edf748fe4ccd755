// A matrix as it is shown: some rows against some columns by one measure, in five shades.
#pragma once

#include "core/analysis/matrix.h"

#include <QCoreApplication>

#include <array>
#include <memory>

namespace yunque {

class HeatMap {
    Q_DECLARE_TR_FUNCTIONS(HeatMap)

public:
    enum class Shading { Damage, Attacks, Edge };
    static constexpr int shades = 5;

    struct Shade {
        QString fill; ///< as "#rrggbb"
        QString ink;
        QString range; ///< empty if no figure can take this shade
    };

    HeatMap() = default;

    /// An empty team is everyone. Where players do not fight, they are the rows and foes the
    /// columns.
    HeatMap(std::shared_ptr<const Matrix> matrix, Shading measure, const std::string& rowTeam,
            const std::string& columnTeam);

    static QString name(Shading measure, bool byWholeFights, const GameInfo& game);
    static QString meaning(Shading measure, bool byWholeFights, const GameInfo& game);
    QString name() const {
        return name(m_measure, m_matrix->byWholeFights(), m_matrix->rules->info());
    }
    QString meaning() const {
        return meaning(m_measure, m_matrix->byWholeFights(), m_matrix->rules->info());
    }

    Shading measure() const { return m_measure; }
    int rows() const { return static_cast<int>(m_rows.size()); }
    int columns() const { return static_cast<int>(m_columns.size()); }
    const Character& attacker(int row) const { return m_matrix->characters[m_rows[row]]; }
    const Character& target(int column) const { return m_matrix->characters[m_columns[column]]; }

    /// An edge carries ▲ or ▼, so that it reads without colour. Empty for a member against itself.
    QString text(int row, int column) const;

    /// Null for a cell without a figure.
    const Shade* shade(int row, int column) const;

    /// From the worst for the row's member to the best.
    const std::vector<Shade>& legend() const { return m_legend; }

private:
    double value(int row, int column) const;
    QString formatted(double value) const;
    void chooseShades();

    std::shared_ptr<const Matrix> m_matrix;
    Shading m_measure = Shading::Damage;
    std::vector<std::size_t> m_rows;
    std::vector<std::size_t> m_columns;
    std::array<double, shades - 1> m_bounds{};
    std::vector<Shade> m_legend;
};

/// Places in the matrix; an empty team is everyone.
std::vector<std::size_t> membersOf(const Matrix& matrix, const std::string& team);

} // namespace yunque
