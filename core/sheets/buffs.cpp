#include "core/sheets/buffs.h"

#include "core/model/find.h"

namespace yunque {
namespace {

void flag(Build& build, FlagKind kind, Message message) {
    build.flags.push_back({kind, std::move(message)});
}

/// Its own; or else the character's in that skill, unless another casts it; or else the top one.
std::string levelOf(const GameInfo& game, Build& build, const Buff& buff) {
    std::string level =
        buff.level.empty() && !buff.caster ? valueOr(build.character.skills, buff.id) : buff.level;
    if (level.empty()) {
        level = game.topSkillLevel;
        flag(build, FlagKind::Unknown,
             {"level_assumed", {{"skill", Term{"buff", buff.id}}, {"level", level}}});
    }
    return level;
}

void flagCaster(Build& build, const Buff& buff, const BuffInfo& info) {
    const Term name{"buff", buff.id};
    const bool ownClass = info.classId == build.character.classId;

    if (info.casterStats.empty() && (!ownClass || buff.caster)) {
        flag(build, FlagKind::NotAllowed, {"buff_self_only", {{"buff", name}}});
    } else if (!ownClass && !buff.caster) {
        flag(build, FlagKind::Unknown, {"caster_missing", {{"buff", name}}});
    }
    for (const std::string& stat : info.casterStats) {
        if (buff.caster && !buff.caster->contains(stat)) {
            flag(build, FlagKind::Unknown,
                 {"caster_stat_blank", {{"buff", name}, {"stat", statTerm(stat)}}});
        }
    }
}

} // namespace

void addBuffs(const GameInfo& game, Build& build, const std::vector<Buff>& buffs) {
    for (Buff buff : buffs) {
        const BuffInfo* info = findBy(game.buffs, &BuffInfo::id, buff.id);
        const Term name{"buff", buff.id};
        if (info == nullptr) {
            flag(build, FlagKind::Unknown, {"buff_not_counted", {{"name", buff.id}}});
            continue;
        }
        if (findBy(build.buffs, &Buff::id, buff.id) != nullptr) {
            flag(build, FlagKind::NotAllowed, {"buff_twice", {{"buff", name}}});
            continue;
        }

        if (!info->classId.empty()) {
            buff.level = levelOf(game, build, buff);
            flagCaster(build, buff, *info);
        } else if (!buff.level.empty() && buff.level != passiveLevel) {
            flag(build, FlagKind::Unknown,
                 {"only_top_level", {{"skill", name}, {"level", buff.level}}});
        }
        build.buffs.push_back(std::move(buff));
    }
}

} // namespace yunque
