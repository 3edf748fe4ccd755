// How a widget ties itself to the computations that it shows.
#pragma once

#include "app/document/computation.h"

class QWidget;

namespace yunque {

/// Tells when the widget is shown, and when it is hidden again. A minimised window works on.
void whileShown(QWidget* widget, std::function<void(bool)> tell);

/// They run only while the widget is on screen.
void needs(QWidget* widget, const std::vector<Computation*>& computations);

/// As `needs`, and the widget is veiled while one of them is out of date.
void shows(QWidget* widget, const std::vector<Computation*>& computations);

} // namespace yunque
