// Tables that go beyond the selected matchup: every attack, every monster of a level, and a party
// against a boss.
#pragma once

#include "app/document/catalogs.h"
#include "app/document/computed.h"
#include "app/document/selection.h"
#include "core/analysis/attack_table.h"
#include "core/analysis/farming.h"

namespace yunque {

class Surveys {
public:
    struct FarmInput {
        const RuleSet* rules = nullptr;
        Character player;
        std::shared_ptr<const std::vector<Character>> monsters;
        MatchupRequest request;

        bool operator==(const FarmInput&) const = default;
    };

    struct HuntInput {
        const RuleSet* rules = nullptr;
        std::vector<Character> members;
        Character boss;
        MatchupRequest request;

        bool operator==(const HuntInput&) const = default;
    };

    Surveys(Selection& selection, const Catalogs& catalogs, Workers& workers);

    /// The attacker, unless that is a monster.
    const Character& farmer() const;

    /// The one chosen, or else the plan's monster with the most HP. Null if the plan has none.
    const Character* boss() const;

    /// Those who could come: players who are not rivals, of the first team if there are several.
    std::vector<const Character*> hunters() const;

    /// Adds it to the plan unless one of its number is there, and gives its id. The matchup stays.
    std::optional<CharacterId> bringIn(const Character& monster);

    /// Brings it in and makes it the farmer's target.
    bool face(const Character& monster);

    const Catalogs& catalogs() const { return m_catalogs; }

    Computed<MatchupInput, std::vector<AttackRow>> attacks;
    Computed<FarmInput, std::vector<Prey>> prey;
    Computed<HuntInput, Hunt> hunt;

private:
    /// The catalogues' monsters, with the plan's own in the place of those of the same number.
    struct Edited {
        std::shared_ptr<const std::vector<Character>> known;
        std::vector<Character> own;
        std::shared_ptr<const std::vector<Character>> merged;
    };

    std::shared_ptr<const std::vector<Character>> monstersAsEdited() const;

    MatchupRequest circumstances() const;
    std::optional<HuntInput> huntInput() const;

    Selection& m_selection;
    const Catalogs& m_catalogs;
    mutable Edited m_edited;
};

} // namespace yunque
