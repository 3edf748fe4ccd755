#include "app/models/character/skills_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {
namespace {

std::vector<Buff>& ownBuffs(Character& character) {
    return character.buffs;
}

std::vector<Buff>& setBuffs(Character& character) {
    return findGearSet(character)->buffs;
}

} // namespace

std::vector<Cell> SkillsModel::headings() const {
    if (game().skillLevels.empty()) {
        return {{.text = tr("Skill")}, {.text = tr("Condition")}};
    }
    return {{.text = tr("Skill")}, {.text = tr("Effect")}, {.text = tr("Level")}};
}

std::vector<Row> SkillsModel::rows() {
    std::vector<Row> own;
    std::vector<Row> cast;
    for (const BuffInfo& info : game().buffs) {
        const Buff* active = findBy(character().buffs, &Buff::id, info.id);
        const Buff* ownActive = active != nullptr && !active->caster ? active : nullptr;
        const Buff* castActive = active != nullptr && active->caster ? active : nullptr;

        if (ownActive != nullptr ||
            canLearn(character(), {info.id, info.classId,
                                   info.branch.empty() ? character().branch : info.branch})) {
            own.push_back(buffRow(ownBuffs, info.id, ownActive, false));
        }
        if (castActive != nullptr || !info.casterStats.empty()) {
            cast.push_back(buffRow(ownBuffs, info.id, castActive, true));
        }
        if (castActive != nullptr) {
            append(cast, casterRows(ownBuffs, *castActive));
        }
    }
    for (const Buff& buff : character().buffs) {
        if (findBy(game().buffs, &BuffInfo::id, buff.id) == nullptr) {
            own.push_back(buffRow(ownBuffs, buff.id, &buff, false));
        }
    }

    std::vector<Row> list{
        section("skills", game().passives.empty() ? tr("Skills") : tr("Attack"), skillRows()),
        section("own", cast.empty() ? tr("Buffs") : tr("Own buffs"), std::move(own)),
        section("cast", tr("Buffs cast by another player"), std::move(cast))};

    append(list, m_passives.sections());
    std::erase_if(list, [](const Row& row) {
        return row.kind == Row::Kind::Section && row.children.empty();
    });

    if (const GearSet* set = findGearSet(character()); set != nullptr && !set->buffs.empty()) {
        list.push_back(section("set", tr("Only with the set “%1”").arg(qs(set->name)), {}));
        for (const Buff& buff : set->buffs) {
            list.back().children.push_back(
                buffRow(setBuffs, buff.id, &buff, buff.caster.has_value()));
            append(list.back().children, casterRows(setBuffs, buff));
        }
    }
    return list;
}

std::vector<Row> SkillsModel::skillRows() const {
    std::vector<Row> list;
    for (const AttackInfo& attack : attacksOf(game(), character())) {
        const std::string level = valueOr(character().skills, attack.id);
        if (attack.classId.empty() || (level.empty() && !canLearn(character(), attack))) {
            continue;
        }
        const Cell name = label("attack", attack.id);
        const auto setLevel = [id = attack.id](Character& edited, const std::string& chosen) {
            setOrErase(edited.skills, id, chosen.empty() ? std::nullopt : std::optional(chosen));
        };
        list.push_back({qs(attack.id),
                        {name,
                         {.text = words().name("branch", attack.branch),
                          .tip = words().tip("branch", attack.branch),
                          .tone = Tone::Muted},
                         assumedIf(character().filledIn.skills.contains(attack.id),
                                   levelField(name.text, level, setLevel))}});
    }
    if (game().attacks.size() > 1) {
        list.push_back(usualAttackRow());
    }
    return list;
}

Row SkillsModel::usualAttackRow() const {
    std::vector<std::string> ids;
    for (const AttackInfo& attack : attacksOf(game(), character())) {
        if (!attack.classId.empty() || isArmedFor(*sheet().fighter.build, attack)) {
            ids.push_back(attack.id);
        }
    }
    const std::string usual =
        character().usualAttack.empty() ? normalAttack : character().usualAttack;
    const Cell field = wordField(tr("Usual attack"), "attack", usual, ids,
                                 [](Character& edited, const std::string& id) {
                                     edited.usualAttack = id == normalAttack ? std::string() : id;
                                 });
    return {"usual",
            {{.text = tr("Usual attack"),
              .tip = tr("Its attack wherever a single one is needed and none is chosen.")},
             field}};
}

Cell SkillsModel::levelField(const QString& what, const std::string& level,
                             const SetText& set) const {
    std::vector<std::string> levels(game().skillLevels.rbegin(), game().skillLevels.rend());
    levels.emplace_back();
    Cell field = wordField(what, "skill_level", level, std::move(levels), set);
    if (level.empty()) {
        field.text = tr("%1 (assumed)").arg(qs(game().topSkillLevel));
        field.tip = tr("No level is set, so %1 is assumed.").arg(qs(game().topSkillLevel));
    }
    return field;
}

Row SkillsModel::buffRow(Buffs buffs, const std::string& id, const Buff* active,
                         bool fromOther) const {
    Cell name = checkField(
        words().name("buff", id), active != nullptr,
        [this, buffs, id, fromOther](Character& edited, bool on) {
            std::erase_if(buffs(edited), [&](const Buff& buff) { return buff.id == id; });
            if (on) {
                buffs(edited).push_back({id, game().topSkillLevel,
                                         fromOther ? std::optional(StatValues()) : std::nullopt});
            }
        });
    name.tip = words().tip("buff", id);
    name = assumedIf(active != nullptr && character().filledIn.buffs.contains(id), name);

    const QString key = (fromOther ? "cast/" : "buff/") + qs(id);
    if (active == nullptr || game().skillLevels.empty()) {
        return {key, {name, active == nullptr ? Cell() : effectOf(id)}};
    }
    const auto setLevel = [buffs, id](Character& edited, const std::string& level) {
        findBy(buffs(edited), &Buff::id, id)->level = level;
    };
    return {key, {name, effectOf(id), levelField(name.text, active->level, setLevel)}};
}

std::vector<Row> SkillsModel::casterRows(Buffs buffs, const Buff& buff) const {
    const BuffInfo* info = findBy(game().buffs, &BuffInfo::id, buff.id);
    if (info == nullptr || !buff.caster) {
        return {};
    }
    std::vector<Row> list;
    for (const std::string& stat : info->casterStats) {
        const auto set = [buffs, id = buff.id, stat](Character& edited,
                                                     std::optional<double> value) {
            setOrErase(*findBy(buffs(edited), &Buff::id, id)->caster, stat, value);
        };
        const std::optional<double> value = findValue(*buff.caster, stat);
        list.push_back({"caster/" + qs(buff.id) + '/' + qs(stat),
                        {figureCell(tr("Caster's %1").arg(words().stat(stat)),
                                    value ? Tone::Muted : Tone::Warning),
                         {},
                         statField(game().stat(stat), value, set)}});
    }
    return list;
}

Cell SkillsModel::effectOf(const std::string& buff) const {
    const Message origin{"from_buff", {{"buff", Term{"buff", buff}}}};
    QStringList effects;
    for (const Source& source : sheet().sources) {
        if (source.origin == origin) {
            const StatInfo& stat = game().stats[source.stat];
            effects << formatSignedStat(stat, source.value) + ' ' + words().stat(stat.id);
        }
    }
    const QString text = effects.isEmpty() ? words().tip("buff", buff) : effects.join(", ");
    return {.text = text, .tone = Tone::Muted, .wraps = true};
}

} // namespace yunque
