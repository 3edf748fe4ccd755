#include "app/document/document.h"

#include "app/document/commands.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

#include <QUuid>

#include <set>

namespace yunque {
namespace {

Message badName(const std::string& name) {
    return {name.empty() ? "name_empty" : "name_twice", {{"name", name}}};
}

} // namespace

Document::Document(Plan plan) {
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

bool Document::editCharacter(int index, const QString& description, const Edit& edit) {
    Character changed = character(index);
    const Result<void> outcome = attempt([&] {
        edit(changed);
        const Character* namesake = findBy(m_plan.characters, &Character::name, changed.name);
        if (changed.name.empty() || (namesake != nullptr && namesake != &character(index))) {
            throw Refusal(badName(changed.name));
        }
        checkCharacter(rules(), changed);
    });
    if (!outcome) {
        refuse(m_words.text(outcome.error().message));
        return false;
    }

    if (m_typing) {
        m_typing->refusal.clear();
        if (m_typing->index < 0) {
            m_typing->index = index;
            m_typing->before = character(index);
        }
    }
    if (changed != character(index)) {
        const int run = m_typing ? m_typing->run : 0;
        m_undo.push(new ChangeCharacter(*this, index, std::move(changed), description, run));
    }
    return true;
}

void Document::switchRuleSet(const std::string& id) {
    changeRules(id, m_plan.serverRules, tr("switch to “%1”").arg(m_words.name("variant", id)));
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

bool Document::replaceCharacters(std::vector<Character> characters, const QString& description) {
    if (characters.empty()) {
        refuseEmptyPlan();
        return false;
    }
    std::set<std::string_view> names;
    for (const Character& one : characters) {
        if (one.name.empty() || !names.insert(one.name).second) {
            refuse(m_words.text(badName(one.name)));
            return false;
        }
    }
    if (characters != m_plan.characters) {
        m_undo.push(new ReplaceCharacters(*this, std::move(characters), description));
    }
    return true;
}

void Document::refuseEmptyPlan() {
    refuse(tr("A plan needs at least one character."));
}

int Document::addCharacter(Character character) {
    character.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    character.name = unusedName(character.name, m_plan.characters);

    const int index = characterCount();
    const QString description = tr("add %1").arg(qs(character.name));
    m_undo.push(new MoveCharacter(*this, index, std::move(character), description));
    return index;
}

void Document::removeCharacter(int index) {
    if (characterCount() == 1) {
        refuseEmptyPlan();
        return;
    }
    const QString description = tr("delete %1").arg(qs(character(index).name));
    m_undo.push(new MoveCharacter(*this, index, std::nullopt, description));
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
    const Typing typing = *std::exchange(m_typing, std::nullopt);

    // This merges with what was typed, and the two cancel out. If the user has meanwhile undone
    // that, or done something else, there is nothing of this run on top to take back.
    const QUndoCommand* last = m_undo.command(m_undo.index() - 1);
    if ((!keep || !typing.refusal.isEmpty()) && last != nullptr && last->id() == typing.run) {
        m_undo.push(
            new ChangeCharacter(*this, typing.index, typing.before, last->text(), typing.run));
    }
    if (keep && !typing.refusal.isEmpty()) {
        Q_EMIT refused(typing.refusal);
    }
}

void Document::refuse(const QString& why) {
    if (m_typing) {
        m_typing->refusal = why;
    } else {
        Q_EMIT refused(why);
    }
}

} // namespace yunque
