// What yunque-cli --help prints.
#pragma once

#include <QCoreApplication>

namespace yunque {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static QString text();

private:
    static QString usage();
    static QString commands();
    static QString options();
};

} // namespace yunque
