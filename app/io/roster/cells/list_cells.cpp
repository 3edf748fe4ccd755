#include "app/io/roster/cells/list_cells.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <QRegularExpression>

namespace yunque {
namespace {

constexpr const char* casterLevel = "level";

/// Brackets keep their separators.
QStringList partsOf(const QString& text) {
    static const QRegularExpression separator(R"([;,|\n](?![^()]*\)))");
    QStringList parts;
    for (const QString& part : text.split(separator)) {
        parts << part.simplified();
    }
    parts.removeAll(QString());
    return parts;
}

struct Labelled {
    QString label;
    QString value;
};

/// "Dash M5", "Dash: M5" or "dash=M5".
Labelled splitLast(const QString& text) {
    static const QRegularExpression form(R"(^(.*?)[\s:=]+([^\s:=]+)$)");
    const QRegularExpressionMatch match = form.match(text);
    return {match.captured(1), match.captured(2)};
}

/// The id, and the level if one follows the name.
std::optional<Labelled> namedWithLevel(const TableContext& context, const QString& kind,
                                       const QString& text, const std::string& classId = {}) {
    if (const auto id = context.find(kind, text, classId)) {
        return Labelled{qs(*id), {}};
    }
    const Labelled parts = splitLast(text);
    const auto id = context.find(kind, parts.label, classId);
    return id ? std::optional(Labelled{qs(*id), parts.value}) : std::nullopt;
}

QString withLevel(const QString& name, const std::string& level) {
    return level.empty() || level == passiveLevel ? name : name + ' ' + qs(level);
}

bool isKnown(const TableContext& context, const QString& kind, const std::string& id) {
    return context.find(kind, qs(id)) == id;
}

QString buffText(const TableContext& context, const Buff& buff) {
    const QString name = withLevel(context.written("buff", buff.id), buff.level);
    QStringList stats;
    for (const auto& [stat, value] : buff.caster.value_or(StatValues())) {
        if (stat == casterLevel || context.game.findStat(stat)) {
            const QString label = stat == casterLevel ? context.table.heading(casterLevel)
                                                      : context.written("stat", stat);
            stats << label + ' ' + numberCell(value).text;
        }
    }
    return buff.caster ? QString("%1 (%2)").arg(name, stats.join(", ")) : name;
}

} // namespace

QString ListCells::skills(const TableContext& context, const Character& character) {
    QStringList parts;
    for (const auto& [id, level] : character.skills) {
        if (isKnown(context, "skill", id)) {
            parts << marked(withLevel(context.written("skill", id, character.classId), level),
                            character.filledIn.skills.contains(id));
        }
    }
    return parts.join("; ");
}

CellResult ListCells::applySkills(const TableContext& context, Character& character,
                                  const QString& text) {
    const std::map<std::string, std::string> before = character.skills;
    std::erase_if(character.skills, [&](const auto& skill) {
        // Skills without levels are had or not, so their list says all.
        return isKnown(context, "skill", skill.first) &&
               (context.game.skillLevels.empty() ||
                !character.filledIn.skills.contains(skill.first));
    });
    for (const QString& part : partsOf(text)) {
        const std::optional<Labelled> skill =
            namedWithLevel(context, "skill", part, character.classId);
        if (!skill) {
            return tl::unexpected(tr("“%1” is not a skill of this game.").arg(part));
        }
        if (skill->value.isEmpty() && !context.game.skillLevels.empty()) {
            return tl::unexpected(tr("“%1” needs its level after it.").arg(part));
        }
        const auto read = level(context, skill->value.isEmpty() ? passiveLevel : skill->value);
        if (!read) {
            return tl::unexpected(read.error());
        }
        const std::string id = skill->label.toStdString();
        if (isAssumed({part}) && before.contains(id)) {
            character.skills[id] = before.at(id);
        } else {
            character.skills[id] = *read;
            setMark(character.filledIn.skills, id, isAssumed({part}));
        }
    }
    return {};
}

CellResult ListCells::applySkill(const TableContext& context, Character& character,
                                 const std::string& skill, const QString& cell) {
    const QString text = unmarked(cell);
    setMark(character.filledIn.skills, skill, isAssumed({cell}));
    const auto has = CellNumbers::yesOrNo(context, {text});
    if (has && !*has) {
        character.skills.erase(skill);
        return {};
    }
    return level(context, has && context.game.skillLevels.empty() ? passiveLevel : text)
        .map([&](const std::string& read) { character.skills[skill] = read; });
}

QString ListCells::buffs(const TableContext& context, const Character& character) {
    const GearSet* worn = findGearSet(character);
    std::vector<Buff> all = worn == nullptr ? std::vector<Buff>() : worn->buffs;
    append(all, character.buffs);

    QStringList parts;
    for (const BuffInfo& info : context.game.buffs) {
        if (const Buff* buff = findBy(all, &Buff::id, info.id)) {
            parts << marked(buffText(context, *buff), character.filledIn.buffs.contains(info.id));
        }
    }
    return parts.join("; ");
}

CellResult ListCells::applyBuffs(const TableContext& context, Character& character,
                                 const QString& text) {
    const GearSet* set = findGearSet(character);
    std::vector<Buff> had = set == nullptr ? std::vector<Buff>() : set->buffs;
    append(had, character.buffs);

    std::vector<Buff> listed;
    const bool none = CellNumbers::yesOrNo(context, {text}) == false;
    for (const QString& part : partsOf(none ? QString() : text)) {
        const auto read = buff(context, unmarked(part));
        if (!read) {
            return tl::unexpected(read.error());
        }
        if (const Buff* own = findBy(had, &Buff::id, read->id); own && isAssumed({part})) {
            listed.push_back(*own);
        } else {
            listed.push_back(*read);
            setMark(character.filledIn.buffs, read->id, isAssumed({part}));
        }
    }

    // A buff that is already there stays where it is, which may be in the set.
    const auto keepListed = [&](std::vector<Buff>& buffs) {
        std::erase_if(buffs, [&](const Buff& own) {
            const auto same = [&](const Buff& other) {
                return buffText(context, own) == buffText(context, other);
            };
            return isKnown(context, "buff", own.id) && std::erase_if(listed, same) == 0;
        });
    };
    if (GearSet* worn = findGearSet(character)) {
        keepListed(worn->buffs);
    }
    keepListed(character.buffs);
    append(character.buffs, listed);
    return {};
}

QString ListCells::rotation(const TableContext& context, const Character& character) {
    if (!character.rotation) {
        return {};
    }
    QStringList parts;
    for (const std::string& id : *character.rotation) {
        if (id != normalAttack && isKnown(context, "attack", id)) {
            parts << context.written("attack", id, character.classId);
        }
    }
    return parts.isEmpty() ? context.written("attack", normalAttack) : parts.join("; ");
}

CellResult ListCells::applyRotation(const TableContext& context, Character& character,
                                    const QString& text) {
    std::vector<std::string> ids;
    for (const QString& part : partsOf(text)) {
        const std::optional<std::string> id = context.find("attack", part, character.classId);
        if (!id) {
            return tl::unexpected(tr("“%1” is not a skill of this game.").arg(part));
        }
        if (*id != normalAttack && !contains(ids, *id)) {
            ids.push_back(*id);
        }
    }
    character.rotation = text.isEmpty() ? std::nullopt : std::optional(ids);
    return {};
}

QString ListCells::pins(const TableContext& context, const Character& character) {
    QStringList parts;
    for (const auto& [stat, value] : character.pinned) {
        if (context.game.findStat(stat)) {
            parts << context.written("stat", stat);
        }
    }
    return parts.join("; ");
}

CellResult ListCells::applyPins(const TableContext& context, Character& character,
                                const QString& text) {
    const UnbuffedTotals totals(context.rules, character);
    StatValues pins = character.pinned;
    std::erase_if(pins, [&](const auto& pin) { return isKnown(context, "stat", pin.first); });
    for (const QString& part : partsOf(text)) {
        const std::optional<std::string> stat = context.find("stat", part);
        if (!stat) {
            return tl::unexpected(tr("“%1” is not a stat of this game.").arg(part));
        }
        pins[*stat] = totals.value(context.game.indexOf(*stat));
    }
    character.pinned = pins;
    return {};
}

tl::expected<std::string, QString> ListCells::level(const TableContext& context,
                                                    const QString& text) {
    const std::vector<std::string>& levels = context.game.skillLevels;
    if (levels.empty()) {
        return text.toStdString();
    }
    for (const std::string& level : levels) {
        if (qs(level).compare(text, Qt::CaseInsensitive) == 0) {
            return level;
        }
    }
    return tl::unexpected(tr("“%1” is not a skill level.").arg(text));
}

tl::expected<Buff, QString> ListCells::buff(const TableContext& context, const QString& text) {
    static const QRegularExpression withCaster(R"(^(.*?) ?\((.*)\)$)");
    const QRegularExpressionMatch parts = withCaster.match(text);
    const auto named = namedWithLevel(context, "buff", parts.hasMatch() ? parts.captured(1) : text);
    if (!named) {
        return tl::unexpected(tr("“%1” is not a buff of this game.").arg(text));
    }

    const auto itsLevel = named->value.isEmpty() ? std::string() : level(context, named->value);
    const auto stats = caster(context, parts.captured(2));
    if (!itsLevel || !stats) {
        return tl::unexpected(itsLevel ? stats.error() : itsLevel.error());
    }
    return Buff{named->label.toStdString(), *itsLevel,
                parts.hasMatch() ? std::optional(*stats) : std::nullopt};
}

tl::expected<StatValues, QString> ListCells::caster(const TableContext& context,
                                                    const QString& text) {
    StatValues stats;
    for (const QString& part : partsOf(text)) {
        const Labelled pair = splitLast(part);
        const bool isLevel =
            context.table.headings(casterLevel).contains(pair.label, Qt::CaseInsensitive);
        const std::optional<std::string> stat =
            isLevel ? casterLevel : context.find("stat", pair.label);
        const auto value = CellNumbers::whole({pair.value});
        if (!stat || !value) {
            return tl::unexpected(tr("“%1” is not a caster's stat with its value.").arg(part));
        }
        stats[*stat] = *value;
    }
    return stats;
}

} // namespace yunque
