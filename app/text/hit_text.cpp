#include "app/text/hit_text.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/situation.h"

namespace yunque {
namespace {

QString legendOf(const Glossary& words, const Step& step) {
    if (words.has("legend", step.id)) {
        return words.name("legend", step.id);
    }
    QStringList parts = formatWorking(step.legend).replace('}', '{').split('{');
    for (qsizetype name = 1; name < parts.size(); name += 2) {
        parts[name] = words.name("variable", parts[name].toStdString());
    }
    return parts.join(QString());
}

} // namespace

QString HitText::title(const Glossary& words, const Matchup& matchup) {
    if (matchup.isWholeFight()) {
        return tr("A whole fight of %1 against %2")
            .arg(qs(matchup.attacker.character().name), qs(matchup.target.character().name));
    }
    return tr("%1 uses %2 on %3")
        .arg(qs(matchup.attacker.character().name), words.name("attack", matchup.attack),
             qs(matchup.target.character().name));
}

StepText HitText::step(const Glossary& words, const Step& step) {
    const char* kind = words.has("step", step.id)    ? "step"
                       : words.has("skill", step.id) ? "skill"
                                                     : "stat";
    const char* basis = step.basis == Basis::Stock     ? "stock"
                        : step.basis == Basis::Assumed ? "assumed"
                                                       : "guide";
    StepText text{
        .name = words.name(kind, step.id),
        .tip = words.tip(kind, step.id),
        .working = formatWorking(step.working),
        .legend = legendOf(words, step),
        .result = formatNumber(step.result, 4),
        .basis = step.basis == Basis::Guide ? QString() : words.name("basis", basis),
        .basisTip = words.tip("basis", basis),
    };
    if (step.chance) {
        text.name += " (" + formatChance(*step.chance) + ')';
    }
    if (step.role == Step::Role::Miss || (step.role == Step::Role::Chance && !step.cameUp)) {
        text.working = tr("not this time");
        text.result.clear();
    } else if (step.role == Step::Role::Chance && text.working.isEmpty()) {
        text.working = tr("it comes up");
        text.result.clear();
    }
    return text;
}

QString HitText::kind(const Glossary& words, const HitKind& kind) {
    QStringList names;
    for (const std::string& chance : kind.chances) {
        names << words.name("chance", chance);
    }
    return names.isEmpty() ? tr("Plain") : capitalized(names.join(" + "));
}

double HitText::chanceOf(const HitKind& kind, const Hit& hit) {
    return hit.kinds.size() == 1 ? 1 : totalProbability(kind.part);
}

QString HitText::part(const std::vector<HitSummary>& parts, std::size_t index) {
    int before = 0;
    for (std::size_t i = 0; i < index; ++i) {
        before += parts[i].count;
    }
    const int count = parts[index].count;
    return count == 1 ? tr("Hit %1").arg(before + 1)
                      : tr("Hits %1 to %2, each").arg(before + 1).arg(before + count);
}

QString HitText::situation(const Glossary& words, const SituationKey& key, double value) {
    const QString name = words.name("situation", key.id);
    switch (key.type) {
    case SituationKey::Type::Switch:
        return value != 0                           ? name
               : words.has("situation_off", key.id) ? words.name("situation_off", key.id)
                                                    : tr("%1: no").arg(name);
    case SituationKey::Type::Choice: {
        const QString choice =
            words.name("choice", key.choices.at(static_cast<std::size_t>(value)));
        return key.forSkills ? choice : name + ": " + choice;
    }
    default:
        return name + ": " + formatNumber(value, 2);
    }
}

QStringList HitText::situation(const GameInfo& game, const Glossary& words,
                               const Matchup& matchup) {
    QStringList active;
    const AttackInfo& attack = attackOf(game, matchup.attacker.character(), matchup.attack);
    for (const SituationKey* key : keysThatMatter(game, matchup)) {
        if (const double value = matchup.situation.at(key->id); value != usualValue(*key, attack)) {
            active << situation(words, *key, value);
        }
    }
    if (matchup.roll != Roll::All) {
        active << roll(matchup.roll);
    }
    return active;
}

QString HitText::roll(Roll roll) {
    const QStringList names{tr("Every roll"), tr("Lowest roll"), tr("Middle roll"),
                            tr("Highest roll")};
    return names.at(static_cast<int>(roll));
}

QString HitText::hitsToKill(const KillReport& kill) {
    if (kill.odds) {
        return formatNumber(kill.odds->expectedHits(), kill.odds->expectedHits() < 100 ? 1 : 0);
    }
    return kill.hp < 1 ? QString(QChar(0x2014)) : tr("never");
}

} // namespace yunque
