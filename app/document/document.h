// The open plan. Every change to it is an undoable command, checked as a file would be.
#pragma once

#include "app/io/plans/recovery.h"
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
    void reset(Plan plan, const Origin& origin = {});
    void markSaved(const Origin& origin);

    const Plan& plan() const { return m_plan; }
    const Character& character(int index) const { return m_plan.characters.at(index); }
    int characterCount() const { return static_cast<int>(m_plan.characters.size()); }
    const RuleSet& rules() const { return *m_rules; }
    const GameInfo& game() const { return m_rules->info(); }
    const Origin& origin() const { return m_origin; }
    const QString& path() const { return m_origin.path; }
    QUndoStack& undoStack() { return m_undo; }

    const Glossary& words() const { return m_words; }
    void reloadWords();

    /// False, with `refused` emitted and the plan untouched, if the result would not be valid.
    bool editCharacter(int index, const QString& description, const Edit& edit);

    /// To another of its variantsOf. It can be undone.
    void switchRuleSet(const std::string& id);

    /// Text as in Plan::serverRules. False, with `refused` emitted, if a character would not be
    /// valid.
    bool setServerRules(const std::string& rules);

    /// Puts another list in the place of the characters, as one command. Each must be valid. An
    /// empty list, and a name that is empty or there twice, are refused.
    bool replaceCharacters(std::vector<Character> characters, const QString& description);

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
    void charactersReplaced();
    void rulesChanged();
    void refused(const QString& why);
    void pathChanged();

private:
    friend class ChangeCharacter;
    friend class MoveCharacter;
    friend class ChangeRules;
    friend class ReplaceCharacters;

    void refuseEmptyPlan();
    bool changeRules(const std::string& id, const std::string& serverRules,
                     const QString& description);

    Plan m_plan;
    const RuleSet* m_rules = nullptr;
    Glossary m_words;
    Origin m_origin;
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
