// Everyone against everyone, as a heat map of the teams that are chosen.
#pragma once

#include "app/document/guild.h"

#include <QWidget>

namespace yunque {

class HeatMapView;

class MatchupsTab : public QWidget {
    Q_OBJECT

public:
    MatchupsTab(Selection& selection, Guild& guild);

    HeatMapView& view() const { return *m_view; }

private:
    struct Shown {
        std::shared_ptr<const Matrix> matrix;
        HeatMap::Shading shading = HeatMap::Shading::Damage;
        std::string rows;
        std::string columns;

        bool operator==(const Shown&) const = default;
    };

    void follow();

    const Guild& m_guild;
    HeatMapView* m_view;
    std::optional<Shown> m_shown;
};

} // namespace yunque
