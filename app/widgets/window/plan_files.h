// New, open and save, with the questions that keep unsaved work from being lost.
#pragma once

#include "app/document/autosave.h"
#include "app/io/plans/built_in_plans.h"
#include "app/io/share/share_code.h"

class QWidget;

namespace yunque {

/// Each call returns false if the user cancelled, or it failed and has said why.
class PlanFiles {
    Q_DECLARE_TR_FUNCTIONS(PlanFiles)

public:
    PlanFiles(const Selection& selection, Autosave& autosave, QWidget* window)
        : m_document(selection.document()), m_selection(selection), m_autosave(autosave),
          m_window(window) {}

    bool newPlan();

    /// Null if the user cancels.
    const GameInfo* askGame() const;

    // These ask nothing. Each plan comes with a typical rival to measure against.
    void startCharacter(const GameInfo& game);
    void startGuild(const GameInfo& game);
    bool openShared(const Shared& shared);

    bool openExample(const Example& example);
    bool chooseAndOpen();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// Offers the work that a window left behind. If it is put off, it is offered at the next
    /// start.
    bool recover(const std::shared_ptr<Recovery>& recovery);

    /// Asks about unsaved work, if there is any.
    bool mayDiscard();

    bool isOpen(const QString& path) const;
    QString planName() const;

private:
    /// Asks, if the plan's view names something that is not there.
    bool acceptsView(const Plan& plan) const;

    /// Asks what to do about a file that has changed on disk. Empty to cancel.
    QString placeDespiteChange();
    QString askPlace() const;

    Document& m_document;
    const Selection& m_selection;
    Autosave& m_autosave;
    QWidget* m_window;
};

} // namespace yunque
