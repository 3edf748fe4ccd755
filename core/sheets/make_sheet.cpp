#include "core/sheets/make_sheet.h"

#include "core/model/find.h"
#include "core/sheets/build.h"
#include "core/sheets/stat_flags.h"

namespace yunque {
namespace {

Totals totalsOf(const RuleSet& rules, const Build& build, std::vector<Pin> pins,
                std::vector<Source>* log) {
    const GameInfo& game = rules.info();
    Ledger ledger(game, build.summed, std::move(pins), log);
    rules.derive(build, ledger);

    checkRanges(game, [&](const std::string& stat) { return ledger[game.indexOf(stat)]; });
    return ledger.totals();
}

/// A derived stat always has a value, but without what `knownBy` names it is as good as a blank.
std::vector<bool> knownStats(const GameInfo& game, const Build& build,
                             const std::vector<Source>& derived) {
    std::vector<bool> known(game.stats.size());
    for (const Source& source : build.sources) {
        known[source.stat] = known[source.stat] || source.kind != SourceKind::Base;
    }
    for (const Pin& pin : build.pins) {
        known[pin.stat] = true;
    }
    const std::vector<bool> given = known;

    for (const Source& source : derived) {
        known[source.stat] =
            known[source.stat] ||
            (game.stats[source.stat].role != StatRole::Derived && source.kind != SourceKind::Base);
    }
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        for (const std::string& other : game.stats[stat].knownBy) {
            known[stat] = known[stat] || given[game.indexOf(other)];
        }
    }
    return known;
}

} // namespace

Sheet makeSheet(const RuleSet& rules, const Character& character, const std::string& setName) {
    const GameInfo& game = rules.info();
    const auto build = std::make_shared<const Build>(makeBuild(game, character, setName));

    Sheet sheet{.fighter = {build}, .flags = build->flags};
    sheet.fighter.totals = totalsOf(rules, *build, build->pins, &sheet.sources);
    sheet.known = knownStats(game, *build, sheet.sources);

    sheet.sources.insert(sheet.sources.end(), build->sources.begin(), build->sources.end());
    for (const Pin& pin : build->pins) {
        sheet.sources.push_back({pin.stat, pin.value, {"from_pin"}, {}, SourceKind::Pin});
    }

    append(sheet.flags, statFlags(game, sheet.fighter));
    append(sheet.flags, weaponFlags(game, sheet));
    append(sheet.flags, rules.flags(sheet.fighter));
    append(sheet.flags, pinFlags(game, sheet));
    return sheet;
}

Fighter withPin(const RuleSet& rules, const Fighter& fighter, Pin pin) {
    return withPins(rules, fighter, {pin});
}

Fighter withPins(const RuleSet& rules, const Fighter& fighter, const std::vector<Pin>& more) {
    std::vector<Pin> pins = fighter.build->pins;
    append(pins, more);
    return {fighter.build, totalsOf(rules, *fighter.build, std::move(pins), nullptr)};
}

} // namespace yunque
