// The undo commands. They are the only code that changes a document's plan.
#pragma once

#include "app/document/document.h"

#include <QUndoCommand>

namespace yunque {

/// Swaps a character for another version of it, and likewise any that follow its edit.
class ChangeCharacter : public QUndoCommand {
public:
    /// Commands with the same `typingRun` merge; 0 never does.
    ChangeCharacter(Document& document, std::vector<Character> changed, const QString& description,
                    int typingRun);

    void undo() override { swap(); }
    void redo() override { swap(); }
    int id() const override { return m_typingRun == 0 ? -1 : m_typingRun; }
    bool mergeWith(const QUndoCommand* later) override;

private:
    void swap();

    Document& m_document;
    std::vector<Character> m_others; ///< the edited one first
    int m_typingRun;
};

/// Moves a character into the plan or out of it.
class MoveCharacter : public QUndoCommand {
public:
    /// Inserts `outside`, or without one removes the character at `index`.
    MoveCharacter(Document& document, int index, std::optional<Character> outside,
                  const QString& description);

    void undo() override { move(); }
    void redo() override { move(); }

private:
    void move();

    Document& m_document;
    int m_index;
    std::optional<Character> m_outside;
};

/// Swaps the plan's rule set for another of the same game, and its server's rules.
class ChangeRules : public QUndoCommand {
public:
    ChangeRules(Document& document, std::string ruleSet, std::string serverRules,
                const QString& description);

    void undo() override { swap(); }
    void redo() override { swap(); }

private:
    void swap();

    Document& m_document;
    std::string m_ruleSet;
    std::string m_serverRules;
};

/// Swaps the whole list, and the officer's records if given, as an import does.
class ReplaceCharacters : public QUndoCommand {
public:
    ReplaceCharacters(Document& document, std::vector<Character> characters,
                      std::optional<GuildRecords> records, const QString& description);

    void undo() override { swap(); }
    void redo() override { swap(); }

private:
    void swap();

    Document& m_document;
    std::vector<Character> m_other;
    std::optional<GuildRecords> m_records;
};

} // namespace yunque
