// What the cells of one game's table are written and read with.
#pragma once

#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/cells/table_words.h"
#include "core/edits/totals.h"
#include "core/edits/typical.h"

namespace yunque {

/// Why a cell cannot be read, or nothing.
using CellResult = tl::expected<void, QString>;

TotalKind totalKindOf(const MemberColumn& column);

/// Adds the id to the marks of what is assumed, or takes it out.
void setMark(std::set<std::string>& marks, const std::string& id, bool assumed);

struct TableContext {
    TableContext(const RuleSet& ruleSet, Glossary glossary, std::span<const StockItem> items);

    const MemberColumn* column(const QString& id) const;

    /// A range of the weapon or of a gear set. Null for any other id.
    const FigureInfo* range(const std::string& id) const;

    /// The kinds are "class", "branch", "sex", "race", "type", "attack", "buff", "stat", and
    /// "skill" for all that has a level. Nothing unless just one thing has that name or id.
    /// Of two attacks with one name, `classId` picks its own.
    std::optional<std::string> find(const QString& kind, const QString& text,
                                    const std::string& classId = {}) const;

    /// Its name, or its id where the name would not read back inside a list.
    QString written(const QString& kind, const std::string& id,
                    const std::string& classId = {}) const;

    /// The kind under which the game's words have a skill.
    QString kindOfSkill(const std::string& id) const;

    const RuleSet& rules;
    const GameInfo& game;
    Glossary words;
    std::span<const StockItem> stock;
    TableWords table;
    Typical typical;
    std::vector<MemberColumn> columns;
    NameIndex weapons; ///< places in `stock`

private:
    void addColumns();
    void addTotalColumns();
    void addSkillColumns();
    void addColumn(MemberColumn column);
    void addNames();
    void addName(const QString& kind, const std::string& id);
    void addWeapons();

    QHash<QString, std::size_t> m_places;
    QHash<QString, NameIndex> m_names;
    std::vector<std::string> m_skills;
};

} // namespace yunque
