#include "app/widgets/window/preferences.h"

#include "app/widgets/look/theme.h"

#include <QSettings>

namespace yunque {

Preferences::Preferences() : m_systemIsDark(paletteIsDark()) {
    m_language.use(language());
    applyStoredTheme();
}

QString Preferences::language() {
    const QString code = QSettings().value("language").toString();
    return languageCodes().contains(code) ? code : QString();
}

void Preferences::setLanguage(const QString& code) {
    QSettings().setValue("language", code);
    m_language.use(code);
}

QString Preferences::theme() {
    return QSettings().value("theme").toString();
}

void Preferences::setTheme(const QString& name) {
    QSettings().setValue("theme", name);
    applyStoredTheme();
}

void Preferences::applyStoredTheme() const {
    applyTheme(theme().isEmpty() ? m_systemIsDark : theme() == "dark");
}

} // namespace yunque
