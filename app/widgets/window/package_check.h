// `yunque --check-package`: proves that an installed copy works, with nobody at the screen.
#pragma once

class QString;

namespace yunque {

class MainWindow;

/// Waits for the window's figures, saves a picture of it and ends the program. The status is 1, and
/// the faults are logged, if a part of Qt is missing or the window is held up by a message.
void checkPackageAndExit(MainWindow& window, const QString& picture);

} // namespace yunque
