#include "app/widgets/window/preferences.h"

#include "app/widgets/look/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStyleHints>
#include <QTimer>

namespace yunque {

namespace {

constexpr int retryMilliseconds = 200;

/// Nothing if the system does not say. Qt can ask it only from 6.5 on.
std::optional<bool> systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
    return scheme == Qt::ColorScheme::Unknown ? std::nullopt
                                              : std::optional(scheme == Qt::ColorScheme::Dark);
#elif defined(Q_OS_WIN)
    const QSettings look(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    const QVariant light = look.value("AppsUseLightTheme");
    return light.isValid() ? std::optional(!light.toBool()) : std::nullopt;
#else
    return std::nullopt;
#endif
}

} // namespace

Preferences::Preferences() : m_systemIsDark(systemIsDark().value_or(paletteIsDark())) {
    m_language.use(language());
    applyTheme(wantsDark());

    const auto ask = [this] { setSystemDark(systemIsDark().value_or(m_systemIsDark)); };
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, ask);
#else
    connect(qApp, &QGuiApplication::applicationStateChanged, this, ask);
#endif
}

QString Preferences::language() {
    const QString code = QSettings().value("language").toString();
    return languageCodes().contains(code) ? code : QString();
}

void Preferences::setLanguage(const QString& code) {
    Q_EMIT aboutToChange();
    QSettings().setValue("language", code);
    m_language.use(code);
    Q_EMIT changed();
}

QString Preferences::theme() {
    return QSettings().value("theme").toString();
}

void Preferences::setTheme(const QString& name) {
    QSettings().setValue("theme", name);
    changeTheme();
}

void Preferences::setSystemDark(bool dark) {
    m_systemIsDark = dark;
    QTimer::singleShot(0, this, &Preferences::followSystem);
}

void Preferences::changeTheme() {
    Q_EMIT aboutToChange();
    applyTheme(wantsDark());
    Q_EMIT changed();
}

bool Preferences::wantsDark() const {
    return theme().isEmpty() ? m_systemIsDark : theme() == "dark";
}

void Preferences::followSystem() {
    if (wantsDark() == paletteIsDark()) {
        return;
    }
    // These run inside a call of a widget that is about to be deleted.
    if (QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(retryMilliseconds, this, &Preferences::followSystem);
        return;
    }
    changeTheme();
}

} // namespace yunque
