#include "core/games/metin2/duel.h"

namespace yunque::metin2 {
namespace {

using Cast = SkillMove<double>;

struct Action {
    Whole lands = 0;
    const Cast* skill = nullptr; ///< null for a normal hit
};

/// Whenever it is free, it begins the strongest skill that is ready, or else a normal hit. Each
/// lands halfway through.
std::vector<Action> actionsOf(const Rotation<double>& rotation, Whole length) {
    struct Waiting {
        const Cast* skill;
        Whole ready = 0;
    };

    std::vector<Action> actions;
    std::vector<Waiting> waiting;
    for (const Cast& cast : rotation.skills) {
        const Whole cooldown = whole(cast.cooldown);
        for (Whole at = cooldown / 2; cast.skill->repeats && at <= length; at += cooldown) {
            actions.push_back({at, &cast});
        }
        if (cast.used > 0 && !cast.skill->repeats) {
            waiting.push_back({&cast});
        }
    }
    std::ranges::stable_sort(waiting, std::greater(),
                             [](const Waiting& one) { return nearest(one.skill->damage); });

    for (Whole now = 0; now <= length;) {
        const auto next =
            std::ranges::find_if(waiting, [&](const Waiting& one) { return one.ready <= now; });
        const Cast* cast = next == waiting.end() ? nullptr : next->skill;
        const Whole busy = cast == nullptr ? whole(rotation.normal.time) : cast->skill->busy;
        if (cast != nullptr) {
            next->ready = now + whole(cast->cooldown);
        }
        if (now + busy / 2 <= length) {
            actions.push_back({now + busy / 2, cast});
        }
        now += busy;
    }
    std::ranges::stable_sort(actions, {}, &Action::lands);
    return actions;
}

/// The bouts of one kind. Each is counted by its chance of having begun, which earlier ones bar.
class Bouts {
public:
    Bouts(const FightData& fight, Affliction kind) : m_fight(fight), m_kind(kind) {}

    void tryAt(Whole at, const Bout<double>& bout, int hits, std::vector<HpChange>& changes) {
        if (bout.kind != m_kind || bout.percent == 0) {
            return;
        }
        const Whole end = at + m_fight.ticksOf(m_kind) * m_fight.betweenTicks;
        std::erase_if(m_running, [&](const Running& one) { return one.end <= at; });
        double running = 0;
        for (const Running& one : m_running) {
            running += one.chance;
        }
        const double chance = (1 - std::pow(1 - bout.percent / 100, hits)) * (1 - running);
        m_running.push_back({end, chance});

        const Whole tick = whole(nearest(chance * bout.tick));
        for (; tick > 0 && at < end && at <= m_fight.duel; at += m_fight.betweenTicks) {
            changes.push_back(m_kind == Affliction::Poison ? HpChange{.at = at, .drain = tick}
                                                           : HpChange{.at = at, .loss = tick});
        }
    }

private:
    struct Running {
        Whole end = 0;
        double chance = 0;
    };

    const FightData& m_fight;
    Affliction m_kind;
    std::vector<Running> m_running;
};

} // namespace

Schedule scheduleOf(const FightData& fight, const Rotation<double>& rotation, Whole potion) {
    const NormalMove<double>& normal = rotation.normal;
    Schedule schedule{.length = fight.duel};
    std::array bouts{Bouts(fight, Affliction::Poison), Bouts(fight, Affliction::Burning)};

    for (const auto& [at, cast] : actionsOf(rotation, fight.duel)) {
        schedule.landings.push_back({at, cast == nullptr ? normalAttack : cast->attack->id});
        if (cast == nullptr) {
            schedule.onTarget.push_back({.at = at, .loss = whole(nearest(normal.stolen))});
            schedule.onAttacker.push_back({at, whole(nearest(normal.stolen + normal.drained)),
                                           whole(nearest(normal.reflected))});
        }
        for (Bouts& ofKind : bouts) {
            ofKind.tryAt(at, cast == nullptr ? normal.bout : cast->bout,
                         cast == nullptr ? 1 : cast->skill->hits, schedule.onTarget);
        }
    }
    for (Whole at = 1000; potion > 0 && at <= fight.duel; at += 1000) {
        schedule.onAttacker.push_back({.at = at, .gain = potion});
    }
    return schedule;
}

} // namespace yunque::metin2
