// An item while its text is being read, and the three ways in which a mention adds to it.
#pragma once

#include "app/io/tooltip/identity.h"
#include "app/io/tooltip/tooltip.h"

#include <set>

namespace yunque::paste {

using Status = PastedItem::Part::Status;

/// What a mention was read as, or why it was not.
struct Outcome {
    Status status = Status::Unread;
    QString meaning;
    bool understood = false; ///< though it may be unread; if not, its whole line is left out

    static Outcome read(const QString& meaning) { return {Status::Read, meaning, true}; }
    static Outcome passed(const QString& meaning) { return {Status::Passed, meaning, true}; }
    static Outcome passed() { return passed(Tooltip::tr("Changes no figure")); }
    static Outcome leftOut(const QString& why) { return {Status::Unread, why, true}; }
    static Outcome refused(const QString& why = {}) { return {Status::Unread, why}; }
    static Outcome badValue(const QString& name);
};

/// A plain value, so that a line that turns out not to be understood can be taken back.
struct Draft {
    /// An option's part that a tooltip also counts in one of the item's figures.
    struct Inside {
        std::string figure;
        double value = 0;
        bool labelled = false; ///< by its kind, which the game's own tooltip never does
    };

    const Knowledge* known = nullptr;
    const Identity* identity = nullptr;
    Item item;

    StatValues stated;            ///< own values that the text gave, which win over the stock
    std::set<std::string> echoes; ///< stats of the last option, which a tooltip goes on to show
    std::set<std::string> marks;  ///< kinds of line that the name says it holds
    std::vector<Inside> inside;
    const LineKind* heading = nullptr;
    const LineKind* kind = nullptr; ///< the heading's, or the one that this line named
    bool alone = false;             ///< the line mentions one thing
    bool pastOwnLines = false;

    const GameInfo& game() const { return known->game; }
    QString nameOf(const char* sort, const std::string& id) const;
    QString effectOf(const std::vector<Line>& lines) const;

    /// A refusal, if no item could have that value.
    std::optional<Outcome> doubt(const Line& line) const;

    Item finished() const;
};

// Each gives nothing if the mention is not of its sort.

/// One of the item's own figures, such as a weapon's range.
std::optional<Outcome> addFigure(Draft& draft, const Mention& mention);

/// A stone, an affix or an option; a kind of line; or a number that stands for an option.
std::optional<Outcome> addOption(Draft& draft, const Mention& mention);

/// The effect that a tooltip shows under an option.
std::optional<Outcome> addEcho(Draft& draft, const Mention& mention);

/// Of two stats with one phrase, the one whose unit the number has. Null if there is none.
const StatInfo* statOf(const GameInfo& game, const Mention& mention);

/// A rolled or a built-in bonus.
Outcome addStat(Draft& draft, const StatInfo& stat, const Mention& mention);

} // namespace yunque::paste
