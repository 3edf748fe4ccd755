#include "app/models/results/rotation_model.h"

#include "app/models/results/duel_plots.h"
#include "app/text/fight_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

RotationModel::RotationModel(Selection& selection, const Results& results)
    : PlanModel(selection), m_fight(results.fight) {
    connect(&m_fight, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> RotationModel::headings() const {
    return {{},
            {.text = tr("Damage"),
             .tip = tr("The mean of a whole cast, a hit or a tick."),
             .numeric = true},
            figureCell(game().inRounds ? QString() : tr("Cooldown")),
            {.text = tr("Share"),
             .tip = tr("Of all that the other side takes in a long fight."),
             .numeric = true},
            {}};
}

std::vector<Row> RotationModel::rows() {
    if (const Problem* problem = m_fight.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    return m_fight.value() == nullptr
               ? std::vector<Row>()
               : std::vector{sideSection(Side::Attacker), sideSection(Side::Target)};
}

Row RotationModel::sideSection(Side side) const {
    const auto& [matchup, report] = *m_fight.value();
    const Character& fighter = matchup.fighter(side).character();
    Row row = section(
        qs(idOf(side)),
        (game().inRounds ? tr("%1 takes %2 a round off the other") : tr("%1 deals %2 a second"))
            .arg(qs(fighter.name), formatNumber(report.sustained.dps(side))),
        {});
    row.cells.front().series = DuelPlots::seriesOf(side);
    for (const FightPart& part : report.parts[side]) {
        row.children.push_back(partRow(side, part));
    }
    if (fighter.rotation) {
        const auto reset = [this, side] {
            return document().editCharacter(selection().on(side).id, tr("change the rotation"),
                                            [](Character& edited) { edited.rotation.reset(); });
        };
        row.children.push_back(
            {qs(idOf(side)) + "/reset",
             {buttonCell(tr("Let Yunque choose the skills again"), "swap", reset)}});
    }
    return row;
}

Row RotationModel::partRow(Side side, const FightPart& part) const {
    using Use = FightPart::Use;
    const bool used = part.use == Use::Used;
    const bool allowed = used || part.use == Use::TooWeak || part.use == Use::LeftOut;
    const Tone tone = used ? Tone::Normal : Tone::Muted;

    Cell name{
        .text = FightText::name(words(), part), .tip = FightText::tip(words(), part), .tone = tone};
    if (part.kind == FightPart::Kind::Skill && !game().inRounds) {
        name.text.prepend(DuelPlots::numberOf(m_fight.value()->report.parts[side], part.id) + ". ");
        if (allowed) {
            name.editor = Cell::Check{
                used, [this, side, id = part.id](bool on) { return setUsed(side, id, on); }};
        }
    }
    const Cell bar{.series = DuelPlots::seriesOf(side), .bar = Cell::Bar{part.share, 0}};
    return {
        qs(idOf(side)) + '/' + qs(part.id),
        {name, figureCell(allowed ? formatNumber(part.damage) : QString(), tone),
         figureCell(part.cooldown > 0 ? FightText::seconds(part.cooldown) : QString(), tone),
         figureCell(used ? formatPercent(formatNumber(100 * part.share, part.share < 0.01 ? 1 : 0))
                         : QString()),
         used ? bar
              : Cell{.text = FightText::reason(part.use), .tone = Tone::Muted, .wraps = true}}};
}

bool RotationModel::setUsed(Side side, const std::string& skill, bool used) const {
    return document().editCharacter(
        selection().on(side).id, tr("change the rotation"), [&](Character& edited) {
            // From the fight as it is now, since the one on screen may be a click behind.
            std::vector<std::string> skills =
                edited.rotation ? *edited.rotation
                                : reportFight(selection().fightInput()->resolve()).rotation(side);
            std::erase(skills, skill);
            if (used) {
                skills.push_back(skill);
            }
            edited.rotation = skills;
        });
}

} // namespace yunque
