// The language of the interface, which also decides how numbers are written.
#pragma once

#include <QString>
#include <QStringList>
#include <QTranslator>

namespace yunque {

/// Codes such as "es". Each is a file in translations/, and the first is the source's.
QStringList languageCodes();

/// "Español": what its own speakers call it.
QString nativeLanguageName(const QString& code);

/// "Language" in each one that is not in use.
QStringList wordsForLanguage();

/// The language that is in use.
QString currentLanguageCode();

/// Keeps a language's translations installed while it lives.
class Language {
public:
    /// An empty code follows the system.
    void use(const QString& code);

private:
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace yunque
