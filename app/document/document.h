// The open plan. Every change to it is an undoable command, checked as a file would be.
#pragma once

#include "app/text/glossary.h"
#include "core/games/rule_set.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace yunque {

/// Always holds at least one character.
class Document : public QObject {
    Q_OBJECT

public:
    /// May throw a Refusal.
    using Edit = std::function<void(Character&)>;

    explicit Document(Plan plan);

    /// Forgets the undo history. An empty path means a plan that has no file yet.
    void reset(Plan plan, const QString& path = {});
    void markSaved(const QString& path);

    const Plan& plan() const { return m_plan; }
    const Character& character(int index) const { return m_plan.characters.at(index); }
    int characterCount() const { return static_cast<int>(m_plan.characters.size()); }
    const RuleSet& rules() const { return *m_rules; }
    const GameInfo& game() const { return m_rules->info(); }
    const QString& path() const { return m_path; }
    QUndoStack& undoStack() { return m_undo; }

    const Glossary& words() const { return m_words; }
    void reloadWords();

    /// False, with `refused` emitted and the plan untouched, if the result would not be valid.
    bool editCharacter(int index, const QString& description, const Edit& edit);

    /// Gives it an id and a name that no other has. Returns its index.
    int addCharacter(Character character);

    void removeCharacter(int index);

    /// A character of this class with nothing filled in.
    Character blankCharacter(const std::string& classId) const;

    /// Edits between these two calls, one a keystroke, become one command, and a refusal is held
    /// back in case the next keystroke mends it. They are taken back unless the last was valid
    /// and `keep` is set.
    int beginTyping();
    void endTyping(int run, bool keep);

    /// For a value that could not even be read.
    void refuse(const QString& why);

Q_SIGNALS:
    void aboutToReset();
    void wasReset();
    void characterChanged(int index);
    void characterInserted(int index);
    void characterRemoved(int index);
    void refused(const QString& why);
    void pathChanged();

private:
    friend class ChangeCharacter;
    friend class MoveCharacter;

    Plan m_plan;
    const RuleSet* m_rules = nullptr;
    Glossary m_words;
    QString m_path;
    QUndoStack m_undo;

    struct Typing {
        int run = 0;
        int index = -1; ///< of the character, once it has changed
        Character before;
        QString refusal;
    };
    std::optional<Typing> m_typing;
    int m_typingRuns = 0;
};

} // namespace yunque
