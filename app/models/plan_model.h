// The base of the models over the open plan, with the cells that they have in common.
#pragma once

#include "app/document/planner.h"
#include "app/models/cells.h"
#include "app/models/row_model.h"
#include "app/text/item_text.h"
#include "core/sheets/item_figures.h"

namespace yunque {

/// Follows the selection. Its edits go to the character being edited.
class PlanModel : public RowModel {
    Q_OBJECT

public:
    using SetText = std::function<void(Character&, const std::string&)>;
    using SetValue = std::function<void(Character&, std::optional<double>)>;

    PlanModel(Planner& planner, QObject* parent);

    Planner& planner() const { return m_planner; }

    int beginTyping() override { return m_planner.document.beginTyping(); }
    void endTyping(int run, bool keep) override { m_planner.document.endTyping(run, keep); }

protected:
    QString subject() const override { return m_planner.selection.subject(); }

    const GameInfo& game() const { return m_planner.game(); }
    const Glossary& words() const { return m_planner.words(); }
    const Character& character() const { return m_planner.selection.edited(); }
    const Sheet& sheet() const { return m_planner.selection.editedSheet(); }

    /// `what` names the thing changed, for the Undo menu.
    bool change(const QString& what, const Document::Edit& edit) const;

    StatInfo statInfo(const std::string& id) const { return game().statOrPlain(id); }
    ItemText itemText() const { return {game(), words()}; }

    Cell label(std::string_view kind, std::string_view id) const;
    Cell textField(const QString& what, const std::string& text, const SetText& set) const;

    /// Clearing the field gives `set` nothing.
    Cell statField(const StatInfo& stat, std::optional<double> value, const SetValue& set) const;

    Cell pickField(const QString& what, const QString& shown, Choices choices,
                   const SetText& set) const;
    /// A range, or one number, that is typed as the game shows it.
    using SetFigure = std::function<void(Character&, std::optional<ShownFigure>)>;
    Cell figureField(const FigureInfo& figure, std::optional<ShownFigure> value,
                     const SetFigure& set) const;

    /// What the game shows with the worn set on, such as MU's damage.
    Cell setFigureField(const FigureInfo& figure) const;

    Cell checkField(const QString& text, bool checked,
                    const std::function<void(Character&, bool)>& set) const;
    Cell removeButton(const QString& what, const Document::Edit& remove) const;

    /// The last row of a list, where a search for something to add is typed.
    Row addRow(const QString& key, const QString& prompt, Choices choices,
               std::function<bool(const QString&)> add) const;

    /// The first of these flags, with all of them in its tip. Empty if there are none.
    Cell flagCell(const std::vector<Flag>& flags, bool brief) const;

    /// What is said beside a stat on an item or a line: its flags, or that it is not modelled.
    Cell statNote(const std::string& stat) const;

    /// The edited character's flags on a total, those of this matchup included.
    std::vector<Flag> flagsOn(const std::string& stat) const;

    std::vector<Choice> wordChoices(std::string_view kind,
                                    const std::vector<std::string>& ids) const;

    /// Every bonus: `first` in their order, then the rest with `restNote`.
    std::vector<Choice> bonusChoices(const std::vector<std::string>& first,
                                     const QString& restNote = {}) const;

private:
    Planner& m_planner;
};

} // namespace yunque
