// The open plan. Every change to it is an undoable command, checked as a file would be.
#pragma once

#include "app/io/plans/recovery.h"
#include "app/text/glossary.h"
#include "core/edits/typical.h"
#include "core/games/rule_set.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace yunque {

/// Always holds at least one character, and each has an id of its own.
class Document : public QObject {
    Q_OBJECT

public:
    /// May throw a Refusal.
    using Edit = std::function<void(Character&)>;

    struct Change {
        enum class Kind { Edited, Added, Removed, Replaced, Rules };

        Kind kind = Kind::Edited;
        CharacterId character; ///< empty unless it is about just one
    };

    explicit Document(Plan plan);

    /// Forgets the undo history. An empty path means a plan that has no file yet.
    void reset(Plan plan, const Origin& origin = {});
    void markSaved(const Origin& origin);

    const Plan& plan() const { return m_plan; }
    const std::vector<Character>& characters() const { return m_plan.characters; }

    /// Null if there is none.
    const Character* find(const CharacterId& id) const;

    const RuleSet& rules() const { return *m_rules; }
    const GameInfo& game() const { return m_rules->info(); }
    const Origin& origin() const { return m_origin; }
    const QString& path() const { return m_origin.path; }
    QUndoStack& undoStack() { return m_undo; }

    const Glossary& words() const { return m_words; }
    void reloadWords();

    /// With names in the language that is on.
    Typical typical() const;

    /// False, with `refused` emitted and the plan untouched, if the result would not be valid.
    bool editCharacter(const CharacterId& id, const QString& description, const Edit& edit);

    /// To another of its variantsOf. It can be undone.
    bool switchRuleSet(const std::string& id);

    /// Text as in Plan::serverRules. False, with `refused` emitted, if a character would not be
    /// valid.
    bool setServerRules(const std::string& rules);

    /// Puts another list in the place of the characters, as one command. False as editCharacter.
    bool replaceCharacters(std::vector<Character> characters, const QString& description,
                           std::optional<GuildRecords> records = {});
    /// Always true, for an editor's callback to return.
    bool editRecords(const QString& description, const std::function<void(GuildRecords&)>& edit);

    /// Gives it an id and a name that no other has. False as editCharacter.
    bool addCharacter(Character character);

    void removeCharacter(const CharacterId& id);

    /// Gives these what they lack from the typical ones, as one command.
    bool fillWithTypical(const std::vector<CharacterId>& ids);

    /// A character of this class with nothing filled in.
    Character blankCharacter(const std::string& classId) const;

    /// Edits between these two calls, one a keystroke, become one command. While what is typed is
    /// refused, the plan is as it was before the first, and the refusal waits for the last.
    int beginTyping();
    void endTyping(int run, bool keep);

    /// For a value that could not even be read.
    void refuse(const QString& why);

Q_SIGNALS:
    void aboutToReset();
    void wasReset();

    /// Only once the undo stack has settled: a listener may make an edit of its own, and the stack
    /// does not survive a push from inside one of its commands.
    void changed(const yunque::Document::Change& change);

    void refused(const QString& why);
    void pathChanged();

private:
    friend class ChangeCharacter;
    friend class MoveCharacter;
    friend class ChangeRules;
    friend class ReplaceCharacters;

    void announceChanges();
    int placeOf(const CharacterId& id) const;

    /// Runs the check, and refuses what it throws.
    bool passes(const std::function<void()>& check);

    void settleAssumed(const Character& before, Character& after) const;

    /// A new plan's typical rival, while nobody has edited it, keeps to the level of the character
    /// that is being copied from the game.
    std::vector<Character> withRivalOfItsLevel(Character changed) const;

    void takeBackTyping();
    void refuseEmptyPlan();
    bool changeRules(const std::string& id, const std::string& serverRules,
                     const QString& description);

    Plan m_plan;
    const RuleSet* m_rules = nullptr;
    Glossary m_words;
    Origin m_origin;
    std::vector<Change> m_unannounced; ///< what the commands have done since the stack last moved
    QUndoStack m_undo;

    struct Typing {
        int run = 0;
        std::optional<Character> before; ///< once it has changed
        QString refusal;
    };
    std::optional<Typing> m_typing;
    int m_typingRuns = 0;
};

} // namespace yunque
