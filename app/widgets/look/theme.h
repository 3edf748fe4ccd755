// The program's colours, light and dark.
#pragma once

#include "app/models/row.h"

#include <QColor>
#include <QFont>

#include <array>

namespace yunque {

struct Theme {
    QColor window;
    QColor card;
    QColor field;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor highlight;
    QColor good;
    QColor bad;
    QColor warning;

    /// After Okabe and Ito's palette, which colour-blind people can tell apart.
    std::array<QColor, 7> seriesColors;

    QColor of(Tone tone) const;
    QColor series(qsizetype index) const {
        return seriesColors.at(index % std::ssize(seriesColors));
    }
};

/// The one in use.
const Theme& theme();

/// Whether the application's palette is dark. Before `applyTheme`, that is the system's.
bool paletteIsDark();

/// Widgets made before this keep their old icons.
void applyTheme(bool dark);

QFont scaled(QFont font, double factor, bool bold = false);

} // namespace yunque
