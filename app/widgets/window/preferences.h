// The user's language and theme: stored, and put into effect for the whole application.
#pragma once

#include "app/text/language.h"

namespace yunque {

/// An empty value follows the system.
class Preferences {
public:
    Preferences();

    static QString language();
    void setLanguage(const QString& code);

    /// "light" or "dark".
    static QString theme();
    void setTheme(const QString& name);

private:
    void applyStoredTheme() const;

    Language m_language;
    bool m_systemIsDark;
};

} // namespace yunque
