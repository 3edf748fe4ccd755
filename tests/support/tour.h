// Walks through every page, tab, panel and dialog of a game, in whatever language is on.
#pragma once

#include "tests/support/player.h"

namespace yunque::test {

class Tour : public Player {
public:
    /// One rule set of each game.
    static std::vector<std::string> games();

protected:
    /// Called at each stop, with the window or dialog that is in front.
    virtual void visit(const QString& stop, QWidget* shown) = 0;

    void walk(const GameInfo& game);

    /// The game's first example stands in for one that it lacks.
    void openExample(const GameInfo& game, const QString& name = {});

private:
    void stopAt(const QString& stop);
    /// Only if the game has it.
    void stopAtTab(const QString& stop, const QString& tabs, int index);
    void stopAtPanel(const QString& stop, const QString& button);
    void stopAtDialog(const QString& stop, const std::function<void()>& open);

    void walkBuildPage();
    void walkAdviceTabs();
    void walkGuildPage();
    void walkDialogs();
    void walkNewPlan();
};

} // namespace yunque::test
