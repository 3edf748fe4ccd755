// The user's language and theme: stored, and put into effect for the whole application.
#pragma once

#include "app/text/language.h"

#include <QObject>

namespace yunque {

/// An empty value follows the system.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    static QString language();
    void setLanguage(const QString& code);

    /// "light" or "dark".
    static QString theme();
    void setTheme(const QString& name);

    /// Takes effect, if the theme follows the system, once no dialog, menu or drag is under way.
    void setSystemDark(bool dark);

Q_SIGNALS:
    void aboutToChange();

    /// Every widget must be made anew.
    void changed();

private:
    void changeTheme();
    bool wantsDark() const;
    void followSystem();

    Language m_language;
    bool m_systemIsDark;
};

} // namespace yunque
