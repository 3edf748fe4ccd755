#include "app/document/commands.h"

#include "core/games/server_rules.h"

namespace yunque {
namespace {

using Kind = Document::Change::Kind;

} // namespace

ChangeCharacter::ChangeCharacter(Document& document, std::vector<Character> changed,
                                 const QString& description, int typingRun)
    : QUndoCommand(description), m_document(document), m_others(std::move(changed)),
      m_typingRun(typingRun) {}

bool ChangeCharacter::mergeWith(const QUndoCommand* later) {
    if (!std::ranges::equal(static_cast<const ChangeCharacter*>(later)->m_others, m_others, {},
                            &Character::id, &Character::id)) {
        return false;
    }
    // The plan already holds the later versions, and this command the earliest.
    setObsolete(std::ranges::all_of(
        m_others, [this](const Character& one) { return one == *m_document.find(one.id); }));
    return true;
}

void ChangeCharacter::swap() {
    for (Character& other : m_others) {
        std::swap(m_document.m_plan.characters.at(m_document.placeOf(other.id)), other);
    }
    m_document.m_unannounced.push_back({Kind::Edited, m_others.front().id});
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
        m_document.m_unannounced.push_back({Kind::Added, characters[m_index].id});
    } else {
        m_outside = std::move(*place);
        characters.erase(place);
        m_document.m_unannounced.push_back({Kind::Removed, m_outside->id});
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
    m_document.m_unannounced.push_back({Kind::Rules});
}

ReplaceCharacters::ReplaceCharacters(Document& document, std::vector<Character> characters,
                                     std::optional<GuildRecords> records,
                                     const QString& description)
    : QUndoCommand(description), m_document(document), m_other(std::move(characters)),
      m_records(std::move(records)) {}

void ReplaceCharacters::swap() {
    std::swap(m_document.m_plan.characters, m_other);
    if (m_records) {
        std::swap(m_document.m_plan.guild, *m_records);
    }
    m_document.m_unannounced.push_back({Kind::Replaced});
}

} // namespace yunque
