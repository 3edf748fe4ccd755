#include "app/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace yunque {
namespace {

QString codeOf(const QLocale& locale) {
    return QLocale::languageToCode(locale.language());
}

/// Qt heeds LC_ALL on Linux only.
QLocale systemLocale() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    if (const QString name = qEnvironmentVariable("LC_ALL"); !name.isEmpty()) {
        return QLocale(name);
    }
#endif
    return QLocale::system();
}

/// The system's own locale where it fits, since Mexico and Spain write numbers differently.
QLocale localeFor(const QString& code) {
    const QLocale system = systemLocale();
    if (!code.isEmpty()) {
        return codeOf(system) == code ? system : QLocale(code);
    }
    for (const QString& preferred : system.uiLanguages()) {
        const QString preferredCode = codeOf(QLocale(preferred));
        if (languageCodes().contains(preferredCode)) {
            return localeFor(preferredCode);
        }
    }
    return system.language() == QLocale::C ? QLocale(QLocale::English) : system;
}

} // namespace

QStringList languageCodes() {
    return {"en", "es"};
}

QString nativeLanguageName(const QString& code) {
    return code == "es" ? QStringLiteral("Español") : QStringLiteral("English");
}

QString currentLanguageCode() {
    const QString code = codeOf(QLocale());
    return languageCodes().contains(code) ? code : languageCodes().front();
}

void Language::use(const QString& code) {
    QLocale::setDefault(localeFor(code));
    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qt);

    const QString language = currentLanguageCode();
    if (m_ours.load(":/translations/yunque_" + language)) {
        QCoreApplication::installTranslator(&m_ours);
    }
    if (m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
}

} // namespace yunque
