// Whom the officer's questions are about: what the view has chosen, or its default where it has not
// or where that is gone.
#pragma once

#include "core/analysis/ranking.h"
#include "core/analysis/war.h"
#include "core/model/plan.h"
#include <QCoreApplication>
#include <QStringList>

namespace yunque {

class GuildScope {
    Q_DECLARE_TR_FUNCTIONS(GuildScope)

public:
    /// Both must outlive it, and every character needs an id of its own.
    GuildScope(const Plan& plan, const View& view);

    const Plan& plan() const { return m_plan; }
    const GameInfo& game() const { return m_rules.info(); }
    const RuleSet& rules() const { return m_rules; }

    /// In the order in which they first appear.
    std::vector<std::string> teams() const;
    /// Empty for everyone but foes and rivals.
    std::string ours() const;
    /// Empty if there is none.
    std::string theirs() const;
    /// Empty for the typical rivals.
    std::string rankedAgainst() const;
    std::vector<const Character*> membersOf(const std::string& team) const;

    RankRequest rankRequest(bool withFixes) const;

    /// The places in the history of the snapshots that hold any of ours.
    std::vector<std::size_t> snapshots() const;
    /// The one that progress is measured from: by default, the last before the latest round.
    std::optional<std::size_t> since() const;

    /// The own column that says who is coming; empty if everyone is.
    QString comingColumn() const;

    struct Attendee {
        const Character* member = nullptr;
        bool coming = true;
        QString answer;         ///< their own words, or that they gave none
        bool overruled = false; ///< by the officer
    };
    /// Of ours, or of theirs. Empty unless there are two sides.
    std::vector<Attendee> attendance(bool ofOurs) const;
    /// The matrix is of the plan's characters.
    WarRequest warRequest(std::shared_ptr<const Matrix> matrix) const;

private:
    /// The last snapshot that holds many of ours, and that own column if one is named. Smaller
    /// ones after it are late answers.
    std::optional<std::size_t> latestRound(const std::string& column = {}) const;
    /// How many of ours each snapshot holds.
    std::vector<std::size_t> turnout() const;

    const Plan& m_plan;
    const View& m_view;
    const RuleSet& m_rules;
};

/// In the set that it wears, and without what no figure depends on.
Character asFighter(const Character& character);

} // namespace yunque
