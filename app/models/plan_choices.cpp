#include "app/models/plan_choices.h"

#include "app/io/decode.h"
#include "app/text/strings.h"
#include "app/text/vocabulary.h"
#include "core/analysis/attacks.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Choice> characterChoices(const Document& document, const CharacterId& current,
                                     const ChooseId& choose) {
    std::vector<Choice> choices;
    for (const Character& character : document.characters()) {
        choices.push_back({.text = qs(character.name),
                           .pick = std::bind_front(choose, character.id),
                           .current = character.id == current});
    }
    return choices;
}

std::vector<Choice> setChoices(Document& document, const Character& character) {
    std::vector<Choice> choices;
    for (const GearSet& set : character.gearSets) {
        const bool worn = &set == findGearSet(character);
        const auto wear = [&document, worn, id = character.id, name = set.name] {
            return worn || document.editCharacter(id, Document::tr("wear “%1”").arg(qs(name)),
                                                  [&](Character& edited) { edited.worn = name; });
        };
        choices.push_back({.text = qs(set.name), .pick = wear, .current = worn});
    }
    return choices;
}

std::vector<Choice> encodingChoices(const QString& chosen, const QString& used,
                                    const TakeText& choose) {
    const bool known = chosen.isEmpty() && !used.isEmpty();
    std::vector<Choice> choices{
        {known ? Document::tr("Automatic (%1)").arg(used) : Document::tr("Automatic"),
         std::bind_front(choose, QString())}};
    for (const QString& name : usualEncodings()) {
        choices.push_back(
            {.text = name, .pick = std::bind_front(choose, name), .current = name == chosen});
    }
    return choices;
}

std::vector<Choice> attackChoices(const Document& document, const Build& build,
                                  const std::string& current, const ChooseId& choose) {
    const Glossary& words = document.words();
    std::vector<Choice> choices;
    std::vector<AttackInfo> attacks = attacksOf(document.game(), build.character);
    const AttackInfo* foreign = findBy(document.game().attacks, &AttackInfo::id, current);
    if (foreign != nullptr && findBy(attacks, &AttackInfo::id, current) == nullptr) {
        attacks.push_back(*foreign);
    }
    for (const AttackInfo& attack : attacks) {
        if (attack.id == current || isAtHand(build, attack)) {
            choices.push_back({.text = words.name("attack", attack.id),
                               .pick = std::bind_front(choose, attack.id),
                               .keywords = words.keywords("attack", attack.id),
                               .tip = words.tip("attack", attack.id),
                               .current = attack.id == current});
        }
    }
    return choices;
}

std::vector<Choice> monsterChoices(const Document& document,
                                   const std::shared_ptr<const std::vector<Character>>& monsters,
                                   const std::function<bool(const Character&)>& choose) {
    const Glossary& words = document.words();
    std::vector<Choice> choices;
    choices.reserve(monsters->size());
    for (const Character& monster : *monsters) {
        const std::string number = valueOr(monster.monster, monsterNumber);
        choices.push_back({.text = qs(monster.name),
                           .pick = [monsters, &monster, choose] { return choose(monster); },
                           .note = Document::tr("Level %1").arg(monster.level),
                           .keywords = words.keywords("monster", number) + ' ' + qs(number)});
    }
    std::ranges::reverse(choices); // the later numbers are the stronger ones

    return choices;
}

QString monsterKind(const Glossary& words, const Character& monster) {
    QStringList parts{words.name(
        "monster_kind", neverStrikes(monster) ? "stone" : valueOr(monster.monster, "rank"))};
    for (const char* trait : {"race", "element"}) {
        parts << words.name("monster_kind", valueOr(monster.monster, trait));
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace yunque
