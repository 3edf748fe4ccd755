#include "core/analysis/timeline.h"

#include "core/math/hp_odds.h"
#include "core/math/kill_odds.h"

#include <future>
#include <iterator>

namespace yunque {
namespace {

constexpr std::size_t mostLandings = 2000;

/// All that happens to one character within one ms.
struct Instant {
    HpChange change;
    std::vector<const std::string*> attacks;
};

struct Health {
    double hp = 0;
    double dead = 0;
};

/// One character at each of its instants.
using Course = std::map<Whole, Health>;

std::map<Whole, Instant> instantsOf(const Schedule& against, const Schedule& own) {
    std::map<Whole, Instant> instants{{0, {}}, {against.length, {}}};
    for (const Landing& landing : against.landings) {
        instants[landing.at].attacks.push_back(&landing.attack);
    }
    for (const std::vector<HpChange>* changes : {&against.onTarget, &own.onAttacker}) {
        for (const HpChange& change : *changes) {
            HpChange& sum = instants[change.at].change;
            sum.gain += change.gain;
            sum.loss += change.loss;
            sum.drain += change.drain;
        }
    }
    return instants;
}

Course courseOf(const RuleSet& rules, Matchup matchup, const Schedule& against, const Schedule& own,
                const Cancelled& cancelled) {
    std::map<std::string, std::vector<Hit>> casts;
    HpOdds odds(whole(hpOf(rules.info(), matchup.target)));
    Course course;
    for (const auto& [at, instant] : instantsOf(against, own)) {
        odds.gain(instant.change.gain);
        for (const std::string* attack : instant.attacks) {
            if (!casts.contains(*attack)) {
                matchup.attack = *attack;
                casts[*attack] = rules.hits(matchup);
            }
            for (const Hit& hit : casts[*attack]) {
                for (int count = 0; count < hit.count && !isCancelled(cancelled); ++count) {
                    odds.lose(hit.damage);
                }
            }
        }
        odds.lose(instant.change.loss);
        odds.drain(instant.change.drain);
        course[at] = {odds.mean(), odds.dead()};
    }
    return course;
}

std::vector<Moment> momentsOf(const BySide<Course>& courses) {
    Course times = courses.attacker;
    times.insert(courses.target.begin(), courses.target.end());

    std::vector<Moment> moments;
    moments.reserve(times.size());
    for (const auto& time : times) {
        Moment& moment = moments.emplace_back(Moment{time.first});
        for (const Side side : {Side::Attacker, Side::Target}) {
            const Health& health = std::prev(courses[side].upper_bound(moment.at))->second;
            moment.hp[side] = health.hp;
            moment.hasKilled[opposite(side)] = health.dead;
        }
    }
    return moments;
}

/// The two sides' HP are independent, so the earlier kill follows from each one's own chances.
void decide(Timeline& timeline) {
    BySide<double> before;
    BySide<double> wins;
    for (const Moment& moment : timeline.moments) {
        for (const Side side : {Side::Attacker, Side::Target}) {
            const double killedFirst =
                (before[opposite(side)] + moment.hasKilled[opposite(side)]) / 2;
            wins[side] += (moment.hasKilled[side] - before[side]) * (1 - killedFirst);
        }
        before = moment.hasKilled;
    }
    timeline.win = std::min(1.0, wins.attacker);
    timeline.lose = std::min(1.0, wins.target);
    timeline.undecided = (1 - before.attacker) * (1 - before.target);
}

Schedule checkedSchedule(const RuleSet& rules, const Matchup& matchup, int potions) {
    const std::string& name = matchup.attacker.character().name;
    if (const double hp = hpOf(rules.info(), matchup.attacker); hp < 1 || hp > mostHpInDuel) {
        throw Refusal({"duel_needs_hp", {{"name", name}, {"limit", real(mostHpInDuel)}}});
    }
    Schedule schedule = rules.fights().schedule(matchup, potions);
    if (schedule.landings.size() > mostLandings) {
        throw Refusal(
            {"duel_too_long", {{"name", name}, {"limit", static_cast<double>(mostLandings)}}});
    }
    return schedule;
}

} // namespace

const Moment& Timeline::at(Whole ms) const {
    return *std::prev(std::ranges::upper_bound(moments, std::max<Whole>(0, ms), {}, &Moment::at));
}

Whole Timeline::decidedBy(double chance) const {
    const auto decided = std::ranges::find_if(moments, [&](const Moment& moment) {
        return 1 - (1 - moment.hasKilled.attacker) * (1 - moment.hasKilled.target) >= chance;
    });
    return decided == moments.end() ? moments.back().at : decided->at;
}

Timeline timelineOf(const ResolvedMatchup& resolved, std::optional<int> potions,
                    const Cancelled& cancelled) {
    const RuleSet& rules = *resolved.rules;
    if (!hasDuel(rules.info(), resolved.matchup)) {
        throw Refusal({"no_duel"});
    }
    Timeline timeline{.potions = potions.value_or(rules.fights().usualPotions())};
    checkPotions(timeline.potions);

    const Matchup& there = resolved.matchup;
    const Matchup back = there.reversed();
    const Schedule dealt = checkedSchedule(rules, there, timeline.potions);
    const Schedule taken = checkedSchedule(rules, back, timeline.potions);

    std::future<Course> attacker = std::async(
        std::launch::async, [&] { return courseOf(rules, back, taken, dealt, cancelled); });
    Course target = courseOf(rules, there, dealt, taken, cancelled);

    timeline.moments = momentsOf({attacker.get(), std::move(target)});
    timeline.landings = {dealt.landings, taken.landings};
    decide(timeline);
    return timeline;
}

void checkPotions(int potions) {
    if (potions < 0 || potions > 100) {
        throw Refusal({"bad_potions", {{"found", static_cast<double>(potions)}}});
    }
}

} // namespace yunque
