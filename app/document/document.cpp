#include "app/document/document.h"

#include "app/document/commands.h"
#include "app/io/plans/built_in_plans.h"
#include "app/text/strings.h"
#include "core/edits/copying.h"
#include "core/edits/fill.h"
#include "core/edits/gear_edits.h"
#include "core/edits/item_versions.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"
#include "core/sheets/plan_limits.h"

#include <QScopeGuard>
#include <QUuid>

#include <set>
#include <tuple>

namespace yunque {
namespace {

Message badName(const std::string& name) {
    return {name.empty() ? "name_empty" : "name_twice", {{"name", name}}};
}

void giveIds(std::vector<Character>& characters) {
    std::set<CharacterId> taken;
    for (Character& character : characters) {
        if (character.id.empty() || !taken.insert(character.id).second) {
            character.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
        }
    }
}

void checkNames(const std::vector<Character>& characters) {
    std::set<std::string_view> names;
    for (const Character& one : characters) {
        if (one.name.empty() || !names.insert(one.name).second) {
            throw Refusal(badName(one.name));
        }
    }
}

} // namespace

Document::Document(Plan plan) {
    connect(&m_undo, &QUndoStack::indexChanged, this, &Document::announceChanges);
    reset(std::move(plan));
}

void Document::reset(Plan plan, const Origin& origin) {
    Q_EMIT aboutToReset();
    m_typing.reset();
    m_undo.clear();
    m_plan = std::move(plan);
    m_origin = origin;

    if (const RuleSet* rules = &rulesOf(m_plan); rules != m_rules) {
        m_rules = rules;
        reloadWords();
    }
    if (m_plan.characters.empty()) {
        m_plan.characters.push_back(blankCharacter(game().classes.front().id));
    }
    giveIds(m_plan.characters);
    Q_EMIT wasReset();
    Q_EMIT pathChanged();
}

void Document::markSaved(const Origin& origin) {
    m_origin = origin;
    m_undo.setClean();
    Q_EMIT pathChanged();
}

void Document::reloadWords() {
    m_words = Glossary(game());
}

Typical Document::typical() const {
    return typicalOf(rules(), m_words);
}

const Character* Document::find(const CharacterId& id) const {
    return findBy(m_plan.characters, &Character::id, id);
}

bool Document::editCharacter(const CharacterId& id, const QString& description, const Edit& edit) {
    Character& present = m_plan.characters.at(placeOf(id));
    Character changed = present;
    const bool valid = passes([&] {
        edit(changed);
        keepToWornSet(present, changed);
        holdCopiedTotals(rules(), present, changed);
        if (!present.filledIn.empty()) {
            settleAssumed(present, changed);
        }
        admitCharacter(rules(), changed);

        // The checks of the whole list, on the list as it would be.
        std::swap(present, changed);
        const auto putBack = qScopeGuard([&] { std::swap(present, changed); });
        checkNames(m_plan.characters);
        checkLinesInSets(m_plan.characters);
    });
    if (!valid) {
        return false;
    }

    if (m_typing) {
        m_typing->refusal.clear();
        if (!m_typing->before) {
            m_typing->before = present;
        }
    }
    if (changed != present) {
        m_undo.push(new ChangeCharacter(*this, withRivalOfItsLevel(std::move(changed)), description,
                                        m_typing ? m_typing->run : 0));
    }
    return true;
}

bool Document::switchRuleSet(const std::string& id) {
    return changeRules(id, m_plan.serverRules,
                       tr("switch to “%1”").arg(m_words.name("variant", id)));
}

bool Document::setServerRules(const std::string& rules) {
    return changeRules(m_plan.ruleSet, rules, tr("change the server's rules"));
}

bool Document::changeRules(const std::string& id, const std::string& serverRules,
                           const QString& description) {
    const RuleSet& wanted = rulesOf({.ruleSet = id, .serverRules = serverRules});
    for (const Character& one : m_plan.characters) {
        if (const Result<void> valid = attempt([&] { checkCharacter(wanted, one); }); !valid) {
            refuse(qs(one.name) + ": " + m_words.text(valid.error().message));
            return false;
        }
    }
    if (id != m_plan.ruleSet || serverRules != m_plan.serverRules) {
        m_undo.push(new ChangeRules(*this, id, serverRules, description));
    }
    return true;
}

bool Document::replaceCharacters(std::vector<Character> characters, const QString& description,
                                 std::optional<GuildRecords> records) {
    if (characters.empty()) {
        refuseEmptyPlan();
        return false;
    }
    giveIds(characters);
    const bool valid = passes([&] {
        checkNames(characters);
        checkLinesInSets(characters);
        for (Character& one : characters) {
            if (const Character* old = find(one.id); old == nullptr || *old != one) {
                admitCharacter(rules(), one);
            }
        }
    });
    if (!valid) {
        return false;
    }
    if (characters != m_plan.characters || (records && *records != m_plan.guild)) {
        m_undo.push(
            new ReplaceCharacters(*this, std::move(characters), std::move(records), description));
    }
    return true;
}

bool Document::editRecords(const QString& description,
                           const std::function<void(GuildRecords&)>& edit) {
    GuildRecords records = m_plan.guild;
    edit(records);
    return replaceCharacters(m_plan.characters, description, std::move(records));
}

void Document::refuseEmptyPlan() {
    refuse(tr("A plan needs at least one character."));
}

bool Document::addCharacter(Character character) {
    character.id.clear();
    character.name = unusedName(character.name, m_plan.characters);
    std::vector<Character> characters = m_plan.characters;
    characters.push_back(std::move(character));
    giveIds(characters);
    const bool valid = passes([&] {
        checkNames(characters);
        checkLinesInSets(characters);
        admitCharacter(rules(), characters.back());
    });
    if (valid) {
        m_undo.push(new MoveCharacter(*this, static_cast<int>(m_plan.characters.size()),
                                      characters.back(),
                                      tr("add %1").arg(qs(characters.back().name))));
    }
    return valid;
}

void Document::removeCharacter(const CharacterId& id) {
    if (m_plan.characters.size() == 1) {
        refuseEmptyPlan();
        return;
    }
    m_undo.push(new MoveCharacter(*this, placeOf(id), std::nullopt,
                                  tr("delete %1").arg(qs(find(id)->name))));
}

bool Document::fillWithTypical(const std::vector<CharacterId>& ids) {
    std::vector<Character> filled = m_plan.characters;
    const Typical model = typical();
    return passes([&] {
               for (Character& one : filled) {
                   if (contains(ids, one.id)) {
                       fill(model, one);
                   }
               }
           }) &&
           replaceCharacters(std::move(filled), tr("assume typical figures"));
}

Character Document::blankCharacter(const std::string& classId) const {
    return {.name = m_words.name("class", classId).toStdString(),
            .classId = classId,
            .level = game().usualLevel};
}

int Document::beginTyping() {
    m_typing = Typing{.run = ++m_typingRuns};
    return m_typing->run;
}

void Document::endTyping(int run, bool keep) {
    if (!m_typing || m_typing->run != run) {
        return;
    }
    if (!keep) {
        takeBackTyping();
    }
    const QString refusal = std::exchange(m_typing, std::nullopt)->refusal;
    if (keep && !refusal.isEmpty()) {
        Q_EMIT refused(refusal);
    }
}

void Document::refuse(const QString& why) {
    if (m_typing) {
        m_typing->refusal = why;
        takeBackTyping();
    } else {
        Q_EMIT refused(why);
    }
}

void Document::announceChanges() {
    for (const Change& change : std::exchange(m_unannounced, {})) {
        Q_EMIT changed(change);
    }
}

int Document::placeOf(const CharacterId& id) const {
    return static_cast<int>(std::ranges::find(m_plan.characters, id, &Character::id) -
                            m_plan.characters.begin());
}

void Document::settleAssumed(const Character& before, Character& after) const {
    const Typical model = typical();
    settle(model, before, after);

    // A typical rival that still has its name takes that of its new class or level.
    if (after.name == before.name && before.name == model.nameOf(before) &&
        model.nameOf(after) != before.name) {
        after.name = unusedName(model.nameOf(after), m_plan.characters);
    }
}

std::vector<Character> Document::withRivalOfItsLevel(Character changed) const {
    const Character& present = *find(changed.id);
    const int level = changed.level;
    std::vector<Character> list{std::move(changed)};
    if (level == present.level || !present.copying || m_plan.characters.size() != 2) {
        return list;
    }
    const Character& rival = m_plan.characters.at(1 - placeOf(present.id));
    const auto typicalAt = [&](int wanted) {
        Character made = typical().character(rival.classId, rival.branch, wanted);
        made.id = rival.id;
        return made;
    };
    std::ignore = attempt([&] {
        if (rival != typicalAt(present.level)) {
            return;
        }
        if (Character made = typicalAt(level); made.name != present.name) {
            list.push_back(std::move(made));
        }
    });
    return list;
}

bool Document::passes(const std::function<void()>& check) {
    const Result<void> outcome = attempt(check);
    if (!outcome) {
        refuse(m_words.text(outcome.error().message));
    }
    return outcome.has_value();
}

void Document::takeBackTyping() {
    // This merges with what was typed, and the two cancel out. If the user has meanwhile undone
    // that, or done something else, there is nothing of this run on top to take back.
    const QUndoCommand* last = m_undo.command(m_undo.index() - 1);
    if (last != nullptr && last->id() == m_typing->run &&
        *m_typing->before != *find(m_typing->before->id)) {
        m_undo.push(new ChangeCharacter(*this, withRivalOfItsLevel(*m_typing->before), last->text(),
                                        m_typing->run));
    }
}

} // namespace yunque
