// What a model shows, as plain values. RowModel turns a list of these into a Qt item model.
#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace yunque {

/// What a text means; the theme gives it a colour.
enum class Tone { Normal, Muted, Accent, Good, Bad, Warning };

struct Choice {
    QString id;
    QString text;
    QString note;
    QString keywords; ///< folded; searched beside the text

    /// It is also offered when nothing matches, and its id then ends in a new line and the text
    /// typed.
    bool takesText = false;

    /// Above 0, a search may end in an upgrade up to this, as "sword +7", which then follows the id
    /// after a new line.
    int topUpgrade = 0;

    QString tip;
};

using Choices = std::function<std::vector<Choice>()>;

struct Cell {
    enum class Editor {
        None,
        Text,   ///< `apply` gets the text when it is finished
        Rename, ///< as Text, but it looks like a label and opens only on F2 or a double click
        Number, ///< `apply` gets the text at each keystroke; `choices` are suggestions
        Pick,   ///< `apply` gets the id of one of the `choices`
        Check,  ///< `apply` gets "true" or "false"
        Button, ///< `apply` gets nothing
        Remove, ///< a button, and the row's Delete key
    };

    QString text;
    QString detail; ///< a second, smaller line
    QString tip;
    QString icon;
    Tone tone = Tone::Normal;
    std::optional<Tone> iconTone;
    std::optional<int> series; ///< its icon, or else a swatch, takes that chart colour
    std::optional<double> bar; ///< from −1 to 1, in the place of text
    double barZero = 0.5;      ///< where across the cell the bar starts
    bool bold = false;
    bool numeric = false;
    bool wraps = false;

    Editor editor = Editor::None;
    QString editText;
    bool checked = false;
    Choices choices;
    std::function<bool(const QString&)> apply;

    /// Shows what `apply` would do with that choice, for as long as the result is kept. On a row's
    /// first cell it is asked with nothing while the row is pointed at.
    std::function<std::shared_ptr<void>(const QString&)> preview;

    /// A cell that only offers to add something looks like a link; other typed ones are fields.
    bool isField() const {
        const bool typed =
            editor == Editor::Text || editor == Editor::Number || editor == Editor::Pick;
        return typed && icon != u"plus";
    }

    bool looksLike(const Cell& other) const;
};

struct Row {
    enum class Kind {
        Plain,   ///< its children show when it is opened
        Section, ///< a heading whose children always show
        Notice,  ///< what an empty list says: a lone cell, with a large icon above its text
    };

    QString key; ///< unique among its siblings; a row keeps its place in views while its key lasts
    std::vector<Cell> cells; ///< a lone cell spans every column
    Kind kind = Kind::Plain;
    bool highlighted = false;
    std::function<void()> select; ///< when it becomes the current row
    std::vector<Row> children;
};

} // namespace yunque
