// Puts what a text mentions on an item, in the text's order, and says what it made of each.
#pragma once

#include "app/io/tooltip/identity.h"
#include "app/io/tooltip/tooltip.h"

#include <set>

namespace yunque::paste {

using Status = PastedItem::Part::Status;

class Builder {
    Q_DECLARE_TR_FUNCTIONS(Builder)

public:
    /// The parts that it returns have no text yet.
    using Part = PastedItem::Part;

    /// Both must outlive it.
    Builder(const Knowledge& known, const Identity& identity)
        : m_known(known), m_game(known.game), m_identity(identity), m_item(identity.item) {}

    void startLine(const std::vector<Mention>& mentions);
    Part add(const Mention& mention);
    Part add(const FieldLine& line);
    Item finish();

    static Part unknown();
    static Part passed();

private:
    static Part read(const QString& meaning) { return {{}, Status::Read, meaning}; }
    static Part unread(const QString& why) { return {{}, Status::Unread, why}; }
    static Part badValue(const QString& name);

    // builder.cpp
    Part addPlace(const Mention& mention) const;
    std::optional<Part> addFigure(const Mention& mention);
    Part setFigure(const SlotInfo& slot, const FigureInfo& figure, const Mention& mention);
    QString effectOf(const std::vector<Line>& lines) const;

    // builder_stats.cpp
    const StatInfo* statOf(const Mention& mention) const;
    std::optional<Line> lineOf(const StatInfo& stat, const Mention& mention) const;
    std::optional<Part> addEcho(const Mention& mention);
    Part addStat(const StatInfo& stat, const Mention& mention);
    bool isBuiltIn(const Line& line) const;
    const LineKind* kindOf(const Line& line) const;
    const LineOption* rollOf(const LineKind& kind, const std::string& stat) const;

    // builder_options.cpp
    Part addKind(const Mention& mention, const LineKind& kind);
    Part addBareValue(const Mention& mention);
    std::optional<Part> addOption(const Mention& mention, std::vector<KnownOption> options);
    std::vector<Line> linesFor(const KnownOption& known, const Mention& mention, bool asIs) const;
    Part putOption(const KnownOption& known, const std::vector<Line>& lines);

    const Knowledge& m_known;
    const GameInfo& m_game;
    const Identity& m_identity;
    Item m_item;

    StatValues m_stated;            ///< own values that the text gave, which win over the stock
    std::set<std::string> m_echoes; ///< stats of the last option, which a tooltip goes on to show
    const LineKind* m_heading = nullptr;
    const LineKind* m_kind = nullptr; ///< the heading's, or the one that this line named
    bool m_alone = false;             ///< the line mentions one thing
    bool m_pastOwnLines = false;
};

} // namespace yunque::paste
