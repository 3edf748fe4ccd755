// What the window is looking at: the matchup, and which of its two characters is being edited.
// None of it is an edit, so it is not undone, but it is saved with the plan.
#pragma once

#include "app/document/document.h"
#include "core/analysis/resolved_matchup.h"

#include <map>

namespace yunque {

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    int indexOf(Side side) const { return side == Side::Attacker ? m_attacker : m_target; }
    Side editedSide() const { return m_editedSide; }
    int editedIndex() const { return indexOf(m_editedSide); }
    const Character& edited() const { return m_document.character(editedIndex()); }
    const Sheet& editedSheet() const { return m_resolved.sheet(m_editedSide); }

    /// Differs whenever another character, or another plan, is being edited.
    QString subject() const;

    /// The item in the item editor; null if there is none.
    const Item* item() const;

    const MatchupRequest& request() const { return m_request; }
    const ResolvedMatchup& resolved() const { return m_resolved; }

    /// Both sides' flags, as judged on a plain hit at the mid roll.
    const std::vector<Flag>& flags() const { return m_flags; }

    /// Of a plain hit at the mid roll; none if it cannot be computed.
    const std::vector<Step>& steps() const { return m_steps; }

    /// The stats that this attack reads of one side.
    std::vector<StatIndex> statsRead(Side side) const;

    /// The stat on each chart: the user's choice, or else the game's for this attack.
    std::vector<ChartInfo> charts() const;

    /// The plan with this view in it, ready to save.
    Plan planWithView() const;

    /// Edits that character, putting it in the matchup if it is not there: a rival as the target.
    void select(int index);
    void setCharacter(Side side, int index);
    void setMatchup(int attacker, int target, const std::string& attack);
    void swapSides();
    void selectItem(const std::string& id);
    void setAttack(const std::string& id);

    /// Sets these keys, and leaves the rest.
    void changeSituation(const Situation& values);
    void setRoll(Roll roll);
    void setChart(int chart, std::optional<StatRef> stat);

    bool edit(const QString& description, const Document::Edit& change);

Q_SIGNALS:
    /// The selection or the plan has changed, and `matchup` is up to date.
    void changed();

private:
    void restoreView();
    void onInserted(int index);
    void onRemoved(int index);
    void onReplaced();
    void place(Side side, int index);
    void update();

    Document& m_document;
    int m_attacker = 0;
    int m_target = 0;
    Side m_editedSide = Side::Attacker;
    int m_rearrangements = 0;
    std::string m_itemId;
    MatchupRequest m_request;
    std::map<std::string, std::string> m_lastAttacks; ///< by character
    std::map<int, StatRef> m_charts;
    ResolvedMatchup m_resolved;
    std::vector<Step> m_steps;
    std::vector<Flag> m_flags;
};

} // namespace yunque
