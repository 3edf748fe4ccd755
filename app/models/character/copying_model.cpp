#include "app/models/character/copying_model.h"

#include "core/edits/copying.h"
#include "core/model/find.h"

namespace yunque {

namespace {

/// With this many pieces on, the figures begin to mean something.
constexpr std::size_t fewestPieces = 4;

} // namespace

std::vector<Row> CopyingModel::rows() {
    std::vector<Row> list{
        stateRow("copying", tr("Copying from the game"),
                 tr("The totals that you type stay as they are, whatever gear you add."), true)};
    if (character().copying && !character().rival) {
        append(list, stepRows());
    }
    list.push_back(stateRow("trying", tr("Trying changes"),
                            tr("Each change of gear moves your totals, as it would in the game."),
                            false));
    list.push_back(
        hintRow("meaning", list[character().copying ? 0 : list.size() - 1].cells.front().tip));
    return list;
}

Row CopyingModel::stateRow(const QString& key, const QString& text, const QString& tip,
                           bool copying) const {
    const bool current = character().copying.has_value() == copying;
    Cell cell = buttonCell(text, current ? "radio_on" : "radio_off",
                           changing(text, [this, copying, current](Character& edited) {
                               if (!copying) {
                                   edited.copying.reset();
                               } else if (!current) {
                                   startCopying(document().rules(), edited);
                               }
                           }));
    cell.tip = tip;
    cell.tone = Tone::Normal;
    cell.iconTone = current ? Tone::Accent : Tone::Muted;
    cell.bold = current;
    cell.wraps = true;
    return {.key = key, .cells = {cell}, .highlighted = current};
}

std::vector<Row> CopyingModel::stepRows() {
    const Build& build = *sheet().fighter.build;
    const bool branches = !game().classInfo(character().classId).branches.empty();
    const bool known =
        branches ? !character().branch.empty() : game().races.empty() || !character().race.empty();

    std::vector<Row> list;
    const auto add = [&](Step step, const QString& text, bool done) {
        Cell cell = buttonCell(text, done ? "check" : "right", [this, step] {
            Q_EMIT stepChosen(step);
            return true;
        });
        cell.tone = done ? Tone::Muted : Tone::Accent;
        cell.iconTone = done ? Tone::Good : Tone::Accent;
        cell.wraps = true;
        list.push_back({"step/" + QString::number(list.size()), {cell}});
    };
    add(Step::Identity,
        branches               ? tr("Class and branch")
        : game().races.empty() ? tr("Class and level")
                               : tr("Class and race"),
        known);
    add(Step::Weapon, tr("Weapon"), build.itemIn(game().slots.front().id) != nullptr);
    add(Step::Gear, tr("The rest of the gear"), build.worn.size() >= fewestPieces);
    if (!game().setFigures.empty()) {
        const StatIndex typed = *game().findStat(game().setFigures.front().stat);
        add(Step::SetFigure, tr("Damage, as the game shows it"), sheet().fighter.totals[typed] > 0);
    }
    add(Step::Totals, tr("Stats, as the game shows them"), character().copying->size() > 1);
    return list;
}

} // namespace yunque
