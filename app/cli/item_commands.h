// The commands that read items: `item` and `catalog`.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace yunque {

class ItemCommands {
    Q_DECLARE_TR_FUNCTIONS(ItemCommands)

public:
    /// Both must outlive it.
    ItemCommands(Console& console, const Arguments& arguments)
        : m_console(console), m_arguments(arguments) {}

    ExitStatus item();
    ExitStatus catalog();

private:
    Console& m_console;
    const Arguments& m_arguments;
};

} // namespace yunque
