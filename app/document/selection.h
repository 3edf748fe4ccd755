// What the window is looking at and asking: the matchup, who is being edited, and the rest of the
// plan's View. None of it is an edit, so it is not undone, but it is saved with the plan.
#pragma once

#include "app/document/document.h"
#include "app/document/matchup_input.h"

#include <map>

namespace yunque {

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    Document& document() const { return m_document; }
    const GameInfo& game() const { return m_document.game(); }
    const Glossary& words() const { return m_document.words(); }

    const Character& on(Side side) const {
        return *m_document.find(side == Side::Attacker ? m_attacker : m_target);
    }
    Side editedSide() const { return m_view.edited; }
    const Character& edited() const { return on(editedSide()); }
    const Sheet& editedSheet() const { return m_resolved.sheet(editedSide()); }

    /// Differs whenever another character, or another plan, is being edited.
    QString subject() const;

    /// The item in the item editor; null if there is none.
    const Item* item() const;

    const View& view() const { return m_view; }

    /// The view's, with a whole fight where the game has them and no attack is chosen.
    const MatchupRequest& request() const { return m_request; }
    MatchupInput input() const { return {m_document.plan(), request()}; }

    /// The attack that is selected, or in a whole fight the One hit tab's; and the matchup by it.
    std::string hitAttack() const;
    MatchupInput hitInput() const;

    /// The same two in a whole fight. Nothing in a game without them.
    std::optional<MatchupInput> fightInput() const;

    bool isWholeFight() const { return m_resolved.matchup.isWholeFight(); }
    const ResolvedMatchup& resolved() const { return m_resolved; }

    /// Both sides' flags, as judged on the whole fight, or on a plain hit at the mid roll.
    const std::vector<Flag>& flags() const { return m_flags; }

    /// Of a plain hit at the mid roll; none for a whole fight, or if it cannot be computed.
    const std::vector<Step>& steps() const { return m_steps; }

    /// The stats that this attack or fight reads of one side.
    std::vector<StatIndex> statsRead(Side side) const;

    /// The plan with this view in it, ready to save.
    Plan planWithView() const;

    /// Whether closing now would lose an edit, or a part of the view that took work to enter, such
    /// as a combo or the hits seen. In a plan with a file the goal, the charts and the ticks count
    /// too. Where the user is looking does not.
    bool hasUnsavedWork() const { return m_hasUnsavedWork; }

    /// For a window that closes: it stays in the plan, but is no longer kept against a crash.
    void discardUnsavedWork();

    /// Edits that character, putting it in the matchup if it is not there: a rival as the target.
    void select(const CharacterId& id);
    void setCharacter(Side side, const CharacterId& id);
    void setMatchup(const CharacterId& attacker, const CharacterId& target,
                    const std::string& attack);
    void swapSides();
    void selectItem(const std::string& id);

    /// Sets these keys, and leaves the rest.
    void changeSituation(const Situation& values);

    /// For all of the view but who fights. Always true, for an editor's callback to return.
    bool changeView(const std::function<void(View&)>& change);

    bool edit(const QString& description, const Document::Edit& change);

Q_SIGNALS:
    /// The view or the plan has changed, and `resolved` is up to date.
    void changed();
    void unsavedWorkChanged(bool any);

private:
    void restoreView();
    void takeViewAsSaved();
    void noteUnsavedWork();
    void follow(const Document::Change& change);
    void place(Side side, const CharacterId& id);
    void update();

    Document& m_document;
    View m_view;
    View m_savedView;
    bool m_hasUnsavedWork = false;
    MatchupRequest m_request;
    CharacterId m_attacker;
    CharacterId m_target;
    std::string m_itemId;
    int m_plansOpened = 0;
    std::map<CharacterId, std::string> m_lastAttacks;
    ResolvedMatchup m_resolved;
    std::vector<Step> m_steps;
    std::vector<Flag> m_flags;
};

} // namespace yunque
