#include "app/models/character/passive_rows.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/situation.h"
#include "core/edits/character_edits.h"
#include "core/model/find.h"
#include "core/sheets/passives.h"

namespace yunque {

std::vector<Row> PassiveRows::sections() const {
    if (game().passives.empty() ||
        findBy(game().classes, &ClassInfo::id, character().classId)->foe) {
        return {};
    }
    std::vector<Row> main;
    std::vector<Row> sub;
    std::vector<Row> rest;
    for (const PassiveInfo& passive : game().passives) {
        if (canUse(character(), passive) || character().skills.contains(passive.id)) {
            (contains(passive.classes, character().classId)    ? main
             : contains(passive.classes, character().subclass) ? sub
                                                               : rest)
                .push_back(passiveRow(passive));
        }
    }
    return {hintRow("passives", words().name("hint", "skills")),
            section("main_class", words().name("class", character().classId), std::move(main)),
            section("subclass",
                    tr("%1, as subclass").arg(words().name("class", character().subclass)),
                    std::move(sub)),
            section("any_class", tr("Other skills"), std::move(rest))};
}

Row PassiveRows::passiveRow(const PassiveInfo& passive) const {
    const bool listed = character().skills.contains(passive.id);
    Cell tick = checkField(
        words().name("skill", passive.id), listed,
        [this, &passive](Character& edited, bool on) { setPassive(game(), edited, passive, on); });
    tick.detail = gainText(passive);
    tick.tip = tick.detail + '\n' + words().tip("skill", passive.id);

    if (listed && selection().editedSide() == Side::Attacker &&
        findBy(selection().steps(), &Step::id, passive.id) == nullptr) {
        tick.tone = Tone::Muted;
        tick.detail = tr("not counted now") + QStringLiteral(" · ") + tick.detail;
    }
    return {"skill/" + qs(passive.id),
            {assumedIf(character().filledIn.skills.contains(passive.id), tick),
             listed ? conditionField(passive) : Cell()}};
}

Cell PassiveRows::conditionField(const PassiveInfo& passive) const {
    if (passive.when.empty()) {
        return {.text = words().has("requirement", passive.id)
                            ? words().name("requirement", passive.id)
                            : QString(),
                .tone = Tone::Muted};
    }
    QStringList parts;
    for (const SituationKey& key : game().situation) {
        if (const auto values = findValue(passive.when, key.id)) {
            parts << HitText::situation(words(), key, values->front());
        }
    }
    const auto apply = [this, &passive](bool on) {
        selection().changeSituation(changeTo(game(), passive.when, on));
        return true;
    };
    return {.text = parts.back(),
            .tip = tr("It counts with: %1.").arg(parts.join(", ")),
            .editor =
                Cell::Check{holds(passive.when, selection().resolved().matchup.situation), apply}};
}

QString PassiveRows::gainText(const PassiveInfo& passive) const {
    if (words().has("effect", passive.id)) {
        return words().name("effect", passive.id);
    }
    QStringList parts;
    for (const Gain& gain : passive.gains) {
        const QString amount = gain.attack == 0 ? formatTimes(gain.percent)
                                                : tr("%1 attack").arg(formatSigned(gain.attack));
        parts << (amount + ' ' + words().name("gain", gain.on)).trimmed();
    }
    return parts.join(", ");
}

} // namespace yunque
