// Switches the language for part of a test.
#pragma once

#include "app/text/language.h"

namespace yunque::test {

/// Until the end of the scope.
class Speaking {
public:
    explicit Speaking(const QString& code) { m_language.use(code); }
    ~Speaking() { m_language.use("en"); }

private:
    Language m_language;
};

} // namespace yunque::test
