#include "app/widgets/look/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>

#include <cstddef>

namespace yunque {
namespace {

const Theme& themeFor(bool dark) {
    static const Theme lightTheme{
        .window = 0xf2f0ec,
        .card = 0xffffff,
        .field = 0xf3f1ed,
        .line = 0xdfdbd4,
        .text = 0x23262b,
        .muted = 0x686c74,
        .accent = 0xb94a0b,
        .onAccent = 0xffffff,
        .highlight = 0xfbe6d6,
        .good = 0x0b7a55,
        .bad = 0xc0262d,
        .warning = 0x8f6200,
        .seriesColors = {0xd55e00, 0x0072b2, 0x009e73, 0xb8609a, 0x7a7f88, 0xd99a00, 0x3ba3dc},
    };
    static const Theme darkTheme{
        .window = 0x17191d,
        .card = 0x22252b,
        .field = 0x2e3239,
        .line = 0x393d45,
        .text = 0xe8e7e4,
        .muted = 0x9da2ab,
        .accent = 0xf59352,
        .onAccent = 0x1d1208,
        .highlight = 0x43322a,
        .good = 0x52cfa0,
        .bad = 0xff8585,
        .warning = 0xe8c15a,
        .seriesColors = {0xf5853c, 0x56b4e9, 0x2cc497, 0xdd8fbb, 0x9da2ab, 0xf0e442, 0x7f8fff},
    };
    return dark ? darkTheme : lightTheme;
}

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.card, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.muted);
    }
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::AlternateBase, colors.field);
    palette.setColor(QPalette::ToolTipBase, colors.card);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Theme& colors) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QMap<QString, QColor> names{
        {"@window", colors.window}, {"@card", colors.card},           {"@field", colors.field},
        {"@line", colors.line},     {"@text", colors.text},           {"@muted", colors.muted},
        {"@accent", colors.accent}, {"@highlight", colors.highlight}, {"@bad", colors.bad},
    };
    for (auto name = names.begin(); name != names.end(); ++name) {
        sheet.replace(name.key(), name->name());
    }
    return sheet;
}

} // namespace

QColor Theme::of(Tone tone) const {
    const std::array colors{text, muted, accent, good, bad, warning};
    return colors.at(static_cast<std::size_t>(tone));
}

const Theme& theme() {
    return themeFor(paletteIsDark());
}

bool paletteIsDark() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

void applyTheme(bool dark) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    QApplication::setPalette(paletteOf(themeFor(dark)));
    qApp->setStyleSheet(styleSheetOf(themeFor(dark)));
}

QFont scaled(QFont font, double factor, bool bold) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

} // namespace yunque
