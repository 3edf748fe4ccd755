// All the results and choices that a window shows, as lines of text to compare.
#pragma once

#include <QStringList>

class QWidget;

namespace yunque::test {

/// It leaves out what is not kept with a plan: messages, previews, filters and blank rows.
QStringList screenText(const QWidget& window);

} // namespace yunque::test
