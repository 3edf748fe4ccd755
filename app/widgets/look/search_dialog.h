// A long list of choices under a search field.
#pragma once

#include "app/models/row.h"

class QWidget;

namespace yunque {

/// Picks the one that the user chooses, if any.
void pickFromSearch(QWidget* parent, const QString& title, const QString& prompt,
                    std::vector<Choice> choices);

} // namespace yunque
