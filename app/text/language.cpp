#include "app/text/language.h"

#include <QCoreApplication>
#include <QDir>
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

QString inLanguage(const QString& code, const char* source) {
    QTranslator translator;
    const QString text = translator.load(":/translations/yunque_" + code)
                             ? translator.translate("Language", source)
                             : QString();
    return text.isEmpty() ? source : text;
}

} // namespace

QStringList languageCodes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList()) {
        codes << file.baseName().section('_', 1);
    }
    codes.removeDuplicates();
    return codes;
}

QString nativeLanguageName(const QString& code) {
    //: The name of the language that you are translating into, in that language.
    return inLanguage(code, QT_TRANSLATE_NOOP("Language", "English"));
}

QStringList wordsForLanguage() {
    QStringList words;
    for (const QString& code : languageCodes()) {
        if (code != currentLanguageCode()) {
            words << inLanguage(code, QT_TRANSLATE_NOOP("Language", "Language"));
        }
    }
    return words;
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
