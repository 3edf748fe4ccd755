// Makes the cells that show and edit the character being edited.
#pragma once

#include "app/document/selection.h"
#include "app/models/cells.h"
#include "app/text/item_text.h"
#include "core/sheets/item_figures.h"

namespace yunque {

/// A cell calls back into the object that made it, which must therefore outlive it.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    explicit Fields(Selection& selection) : m_selection(selection) {}

protected:
    using Choose = std::function<bool(const std::string& id)>;
    using SetText = std::function<void(Character&, const std::string&)>;
    using SetValue = std::function<void(Character&, std::optional<double>)>;
    using SetFigure = std::function<void(Character&, std::optional<ShownFigure>)>;

    Selection& selection() const { return m_selection; }
    Document& document() const { return m_selection.document(); }
    const GameInfo& game() const { return m_selection.game(); }
    const Glossary& words() const { return m_selection.words(); }
    const Character& character() const { return m_selection.edited(); }
    const Sheet& sheet() const { return m_selection.editedSheet(); }
    StatInfo statInfo(const std::string& id) const { return game().statOrPlain(id); }
    ItemText itemText() const { return {game(), words()}; }

    /// `what` names the thing changed, for the Undo menu.
    bool change(const QString& what, const Document::Edit& edit) const;

    /// That change, for when something is picked or pressed.
    Action changing(const QString& what, Document::Edit edit) const;

    /// Always false, for an editor's callback to return.
    bool refuse(const QString& why) const;

    /// Marks a figure that was taken from a typical character.
    static Cell assumedIf(bool assumed, Cell cell);

    Cell label(std::string_view kind, std::string_view id) const;
    Cell textField(const QString& what, const std::string& text, const SetText& set) const;

    /// Clearing the field gives `set` nothing.
    Cell statField(const StatInfo& stat, std::optional<double> value, const SetValue& set) const;

    /// Refuses all but a whole number from `low` to `high`. `complaint` has a place for the text.
    TakeText wholeWithin(int low, int high, const QString& complaint,
                         std::function<bool(int)> set) const;

    Cell pickField(const QString& shown, Choices choices) const;

    /// One of the game's words of that kind. An empty id among `ids` is offered as "not set".
    Cell wordField(const QString& what, const char* kind, const std::string& current,
                   std::vector<std::string> ids, const SetText& set) const;

    /// A range, or one number, that is typed as the game shows it.
    Cell figureField(const FigureInfo& figure, std::optional<ShownFigure> value,
                     const SetFigure& set) const;

    /// What the game shows with the worn set on, such as MU's damage.
    Cell setFigureField(const FigureInfo& figure) const;

    Cell checkField(const QString& text, bool checked,
                    const std::function<void(Character&, bool)>& set) const;
    Cell removeButton(const QString& what, const Document::Edit& remove) const;

    /// The first of these flags, with all of them in its tip. Empty if there are none.
    Cell flagCell(const std::vector<Flag>& flags, bool brief) const;

    /// What is said beside a stat on an item or a line: its flags, or that it is not modelled.
    Cell statNote(const std::string& stat) const;

    /// The edited character's flags on a total, those of this matchup included.
    std::vector<Flag> flagsOn(const std::string& stat) const;

    std::vector<Choice> wordChoices(std::string_view kind, const std::vector<std::string>& ids,
                                    const Choose& choose) const;

    /// Every bonus: `first` in their order, then the rest with `restNote`.
    std::vector<Choice> bonusChoices(const std::vector<std::string>& first, const Choose& choose,
                                     const QString& restNote = {}) const;

private:
    Selection& m_selection;
};

} // namespace yunque
