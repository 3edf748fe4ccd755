// What a model shows, as plain values. RowModel turns a list of these into a Qt item model.
#pragma once

#include "app/document/preview_handle.h"

#include <QString>

#include <functional>

#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace yunque {

/// What a text means; the theme gives it a colour.
enum class Tone { Normal, Muted, Accent, Good, Bad, Warning };

/// False if it was refused.
using Action = std::function<bool()>;
using TakeText = std::function<bool(const QString&)>;
using Preview = std::function<PreviewHandle()>;

/// One entry of a list to pick from.
struct Choice {
    QString text;
    Action pick;
    QString note;
    QString keywords; ///< folded; searched beside the text
    QString tip;
    QString icon;
    bool current = false; ///< in a combo box, the one shown
    Preview preview;

    /// Whether a search is one of its names, and not just a part of one.
    std::function<bool(const QString&)> isCalled;
    bool unlikely = false; ///< it comes after the other matches, unless it is called just that

    /// With this, it is also offered when nothing matches, for the text that was typed.
    TakeText pickNamed;

    /// With these, a search may end in an upgrade, as "sword +7".
    int topUpgrade = 0;
    std::function<Choice(int)> upgraded;
};

using Choices = std::function<std::vector<Choice>()>;

struct Cell {
    /// Takes the text when it is finished.
    struct Text {
        QString text;
        TakeText set;
    };

    /// As Text, but it looks like a label and opens only on F2 or a double click.
    struct Rename : Text {};

    /// Takes the text at each keystroke.
    struct Number : Text {
        Choices suggestions;
    };

    struct Pick {
        Choices choices;
    };

    /// As Pick, but it looks like a label, and typing passes over it.
    struct Swap : Pick {};

    struct Check {
        bool checked = false;
        std::function<bool(bool)> set;
    };

    struct Button {
        Action press;
    };

    /// Also the row's Delete key.
    struct Remove : Button {};

    /// In the place of text.
    struct Bar {
        double length = 0;    ///< from −1 to 1
        double zero = 0.5;    ///< where across the cell it starts
        bool onTrack = false; ///< the whole length shows behind it

        bool operator==(const Bar&) const = default;
    };

    QString text;
    QString detail; ///< a second, smaller line
    QString tip;
    QString icon;
    Tone tone = Tone::Normal;
    std::optional<Tone> iconTone;
    std::optional<int> series; ///< its icon, or else a swatch, takes that chart colour
    std::optional<Bar> bar;
    bool bold = false;
    bool numeric = false;
    bool wraps = false;
    std::variant<std::monostate, Text, Rename, Number, Pick, Swap, Check, Button, Remove> editor;

    /// Whether its editor is exactly one of these.
    template <class... Editors>
    bool has() const {
        return (std::holds_alternative<Editors>(editor) || ...);
    }

    /// Its editor, if that is an `Editor` or a kind of it. Null otherwise.
    template <class Editor>
    const Editor* as() const {
        return std::visit(
            []<class Held>(const Held& held) -> const Editor* {
                if constexpr (std::is_base_of_v<Editor, Held>) {
                    return &held;
                } else {
                    return nullptr;
                }
            },
            editor);
    }

    bool isChecked() const { return has<Check>() && as<Check>()->checked; }
    QString editText() const { return as<Text>() == nullptr ? QString() : as<Text>()->text; }

    /// A cell that only offers to add something looks like a link; other typed ones are fields.
    bool isField() const { return has<Text, Number, Pick>() && icon != u"plus"; }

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
    Preview preview;              ///< while it is pointed at

    /// The item that dragging it carries; and what dropping an item on it does, if anything.
    std::string itemId;
    std::function<Action(const std::string& itemId)> drop;

    std::vector<Row> children;
};

} // namespace yunque
