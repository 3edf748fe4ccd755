// A character in one gear set, ready to fight: what it wears, its totals and where they come from.
#pragma once

#include "core/games/game_info.h"
#include "core/model/flag.h"
#include "core/model/plan.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yunque {

/// By StatIndex, before caps.
using Totals = std::vector<double>;

/// What gives a part of a total.
enum class SourceKind { Formula, Base, Own, Item, Line, Observed, Buff, ArmorSet, Pin };

/// The code of the message that names a part of a total, and its kind.
struct SourceName {
    SourceName(const char* messageCode, SourceKind ofKind = SourceKind::Formula)
        : code(messageCode), kind(ofKind) {}

    const char* code;
    SourceKind kind;
};

/// One part of a total.
struct Source {
    StatIndex stat = 0;
    double value = 0;
    Message origin;
    std::string itemId;
    SourceKind kind = SourceKind::Formula;
};

struct Pin {
    StatIndex stat = 0;
    double value = 0;
};

struct WornItem {
    std::string slot;
    Item item;
};

/// All that can be summed without knowing the game's formulas.
struct Build {
    Character character; ///< without its bag and sets
    std::string setName;
    std::vector<WornItem> worn;
    std::vector<Buff> buffs;                  ///< the known ones, each once and with a level
    std::vector<const PassiveInfo*> passives; ///< those that can count, in the game's order
    Totals own;                               ///< the character's `stats` alone
    Totals summed;
    std::vector<Pin> pins;
    std::vector<Source> sources;
    std::optional<TypedAt> typedAt; ///< of the damage range in `summed`
    std::vector<Flag> flags;

    const Item* itemIn(std::string_view slot) const;

    /// Empty for an empty slot.
    std::string typeIn(std::string_view slot) const;
};

/// Totals while a game adds its buffs and derived stats. A pinned stat takes no additions.
class Ledger {
public:
    /// Later pins win. Each addition is also appended to `log`, if given.
    Ledger(const GameInfo& game, Totals summed, std::vector<Pin> pins, std::vector<Source>* log);

    double operator[](StatIndex stat) const { return m_totals[stat]; }

    /// `buff` is the argument of the origin's message.
    void add(StatIndex stat, double value, SourceName origin, std::string_view buff = {});

    /// Adds what makes the total `value`.
    void replace(StatIndex stat, double value, SourceName origin) {
        add(stat, value - m_totals[stat], origin);
    }

    const Totals& totals() const { return m_totals; }

private:
    const GameInfo& m_game;
    Totals m_totals;
    std::vector<Pin> m_pins;
    std::vector<Source>* m_log;
};

/// The part of a sheet that a hit reads. It is cheap to copy with other totals.
struct Fighter {
    std::shared_ptr<const Build> build;
    Totals totals;

    const Character& character() const { return build->character; }
};

double hpOf(const GameInfo& game, const Fighter& fighter);

struct Sheet {
    Fighter fighter;
    std::vector<Source> sources;
    std::vector<bool> known; ///< by StatIndex: false for a blank, true for a typed 0
    std::vector<Flag> flags;
};

/// That `amount` is past the stat's `limit`, and by how much.
Flag excessFlag(FlagKind kind, const char* code, const StatInfo& stat, double amount, double limit);

} // namespace yunque
