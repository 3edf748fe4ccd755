// The whole plan at once: everyone against everyone, each member against one rival, what sets two
// members apart, and the officer's answers.
#pragma once

#include "app/document/computed.h"
#include "app/document/guild_answers.h"
#include "app/document/selection.h"
#include "app/text/heat_map.h"
#include "core/analysis/standing.h"

namespace yunque {

class Guild {
public:
    /// The values of View::Guild::shading and ::measure, in the order of their enums.
    static constexpr std::array shadingIds{"damage", "attacks", "edge"};
    static constexpr std::array measureIds{"dealt", "taken", "edge"};

    /// View::Guild::attack, for each one's usual attack.
    static constexpr const char* usualAttacks = "usual";

    using Team = std::optional<std::string> View::Guild::*;

    struct Members {
        const RuleSet* rules = nullptr;
        MatchupRequest request;
        std::vector<Character> characters;

        bool operator==(const Members&) const = default;
    };

    struct AgainstRival {
        Members members;
        Character rival;
        Measure measure = Measure::Dealt; ///< read by `gap` alone

        bool operator==(const AgainstRival&) const = default;
    };

    struct Explained {
        Fighter first;
        Fighter second;
        Gap gap;
    };

    struct Standings {
        struct Entry {
            Character member;
            Standing standing;
        };

        AgainstRival question; ///< without its members
        std::map<CharacterId, std::shared_ptr<const Entry>> byId;
    };

    Guild(const Selection& selection, Workers& workers);

    // What the view has chosen, or its default where it has not, or where that is gone.

    MatchupRequest request() const;
    bool byWholeFights() const { return request().attack == rotationAttack; }
    const Character& rival() const;
    const Character& first() const;
    const Character& second() const;
    HeatMap::Shading shading() const;
    Measure measure() const;
    std::string team(Team which) const;

    /// In the order in which they first appear.
    std::vector<std::string> teams() const;

    /// No matrix is computed until this is undone, or another plan is opened.
    void setStopped(bool stopped);
    bool stopped() const { return m_stopped; }

    /// They arrive a few at a time, and only a member that has changed is computed anew.
    Computed<AgainstRival, Standings> standings;
    Computed<Members, Matrix> matrix;
    Computed<AgainstRival, Explained> gap;

    /// Those known only by a few figures, whose blanks count as 0 until they are filled in.
    Computed<Members, std::vector<CharacterId>> unfilled;
    GuildAnswers answers;

private:
    Members members(std::span<const Character> characters) const;
    const Character& member(const CharacterId& id, std::size_t usual) const;

    const Selection& m_selection;
    bool m_stopped = false;
};

} // namespace yunque
