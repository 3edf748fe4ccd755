// Opens the plans that the system hands to the program: as arguments, or from Finder as events.
#pragma once

#include <QObject>
#include <QStringList>

namespace yunque {

class MainWindow;

/// A plan never replaces another: it takes the first window only while that holds no work.
class PlanOpener : public QObject {
public:
    explicit PlanOpener(MainWindow& first);

    /// Offers back unsaved work, then opens these and whatever Finder has sent already. With
    /// nothing to open, it goes back to the plan that was open last.
    void start(const QStringList& paths);

    /// Whether the first window still shows the example that it opened on, untouched.
    bool firstIsFree() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openWaiting();
    void open(const QString& path);

    MainWindow& m_first;
    QStringList m_waiting;
    bool m_ready = false; ///< false before the start, and while a plan may be asking a question
};

} // namespace yunque
