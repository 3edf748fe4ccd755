#include "app/document/commands.h"

#include "core/games/server_rules.h"

namespace yunque {

ChangeCharacter::ChangeCharacter(Document& document, int index, Character changed,
                                 const QString& description, int typingRun)
    : QUndoCommand(description), m_document(document), m_index(index), m_other(std::move(changed)),
      m_typingRun(typingRun) {}

bool ChangeCharacter::mergeWith(const QUndoCommand* later) {
    if (static_cast<const ChangeCharacter*>(later)->m_index != m_index) {
        return false;
    }
    // The plan already holds the later version, and this command the earliest.
    setObsolete(m_other == m_document.character(m_index));
    return true;
}

void ChangeCharacter::swap() {
    std::swap(m_document.m_plan.characters.at(m_index), m_other);
    Q_EMIT m_document.characterChanged(m_index);
}

MoveCharacter::MoveCharacter(Document& document, int index, std::optional<Character> outside,
                             const QString& description)
    : QUndoCommand(description), m_document(document), m_index(index),
      m_outside(std::move(outside)) {}

void MoveCharacter::move() {
    std::vector<Character>& characters = m_document.m_plan.characters;
    const auto place = characters.begin() + m_index;
    if (m_outside) {
        characters.insert(place, *std::exchange(m_outside, std::nullopt));
        Q_EMIT m_document.characterInserted(m_index);
    } else {
        m_outside = std::move(*place);
        characters.erase(place);
        Q_EMIT m_document.characterRemoved(m_index);
    }
}

ChangeRules::ChangeRules(Document& document, std::string ruleSet, std::string serverRules,
                         const QString& description)
    : QUndoCommand(description), m_document(document), m_ruleSet(std::move(ruleSet)),
      m_serverRules(std::move(serverRules)) {}

void ChangeRules::swap() {
    std::swap(m_document.m_plan.ruleSet, m_ruleSet);
    std::swap(m_document.m_plan.serverRules, m_serverRules);
    m_document.m_rules = &rulesOf(m_document.m_plan);
    Q_EMIT m_document.rulesChanged();
}

ReplaceCharacters::ReplaceCharacters(Document& document, std::vector<Character> characters,
                                     const QString& description)
    : QUndoCommand(description), m_document(document), m_other(std::move(characters)) {}

void ReplaceCharacters::swap() {
    std::swap(m_document.m_plan.characters, m_other);
    Q_EMIT m_document.charactersReplaced();
}

} // namespace yunque
