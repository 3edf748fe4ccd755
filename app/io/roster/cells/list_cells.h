// The cells that hold a list: "Sword Spin P; Dash M5", "Blessing G1 (Intelligence 120)".
// Each replaces its list, apart from what this version does not know and the skills
// that are assumed.
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

class ListCells {
    Q_DECLARE_TR_FUNCTIONS(ListCells)

public:
    static QString skills(const TableContext& context, const Character& character);
    static CellResult applySkills(const TableContext& context, Character& character,
                                  const QString& text);

    /// One skill's own cell. An empty one forgets the skill.
    static CellResult applySkill(const TableContext& context, Character& character,
                                 const std::string& skill, const QString& cell);

    /// The worn set's and the character's.
    static QString buffs(const TableContext& context, const Character& character);
    static CellResult applyBuffs(const TableContext& context, Character& character,
                                 const QString& text);

    /// The normal hit's name stands for an empty one.
    static QString rotation(const TableContext& context, const Character& character);
    static CellResult applyRotation(const TableContext& context, Character& character,
                                    const QString& text);

    /// Names alone: each value is in its stat's column.
    static QString pins(const TableContext& context, const Character& character);
    static CellResult applyPins(const TableContext& context, Character& character,
                                const QString& text);

private:
    static tl::expected<std::string, QString> level(const TableContext& context,
                                                    const QString& text);
    static tl::expected<Buff, QString> buff(const TableContext& context, const QString& text);
    static tl::expected<StatValues, QString> caster(const TableContext& context,
                                                    const QString& text);
};

} // namespace yunque
