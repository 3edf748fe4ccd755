#include "core/analysis/matrix.h"

#include "core/analysis/hit_report.h"
#include "core/analysis/situation.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

#include <future>
#include <thread>

namespace yunque {
namespace {

using Places = std::vector<std::optional<std::size_t>>;

/// Each character's place in the earlier matrix, if its cells there still hold.
Places unchangedIn(const Matrix* earlier, const Matrix& matrix) {
    Places places(matrix.size());
    if (earlier == nullptr || earlier->rules != matrix.rules ||
        earlier->request != matrix.request || !earlier->problems.empty()) {
        return places;
    }
    std::map<std::string_view, std::size_t> byName;
    for (std::size_t i = 0; i < earlier->size(); ++i) {
        byName[earlier->characters[i].name] = i;
    }
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        const std::optional<std::size_t> place = findValue(byName, matrix.characters[i].name);
        if (place && earlier->characters[*place] == matrix.characters[i]) {
            places[i] = place;
        }
    }
    return places;
}

Matrix::Cell cellOf(const RuleSet& rules, const Matchup& matchup) {
    if (matchup.isWholeFight()) {
        const Pressure pressure = rules.fights().pressure(matchup);
        return {pressure.dps, pressure.dps, pressure.healed, pressure.reflected,
                pressure.onMonster ? sustainedOf(rules, matchup).secondsToKill(Side::Attacker)
                                   : NAN};
    }
    const std::vector<HitSummary> parts = rules.summaries(matchup);
    return {parts.front().damage.mean, castOf(parts).mean};
}

/// Nothing if either side of it could not be computed.
std::optional<Sustained> fightIn(const Matrix& matrix, std::size_t own, std::size_t other) {
    const Matrix::Cell& dealt = matrix.at(own, other);
    const Matrix::Cell& taken = matrix.at(other, own);
    if (std::isnan(dealt.cast) || std::isnan(taken.cast)) {
        return std::nullopt;
    }
    return Sustained{
        {{dealt.cast, dealt.healed, dealt.reflected}, {taken.cast, taken.healed, taken.reflected}},
        {matrix.hp[own], matrix.hp[other]}};
}

/// Rows are filled on several threads, each of which writes its own cells alone.
struct Filler {
    Matrix& matrix;
    const MatrixRun& run;
    std::vector<Fighter> fighters;
    Places unchanged = unchangedIn(run.earlier, matrix);
    std::vector<std::optional<Problem>> problems =
        std::vector<std::optional<Problem>>(matrix.size());
    std::atomic<std::size_t> nextRow = 0;

    bool cancelled() const { return isCancelled(run.cancelled); }

    void fillRows() {
        for (std::size_t row = nextRow++; row < matrix.size() && !cancelled(); row = nextRow++) {
            if (std::optional<Matchup> matchup =
                    attackBy(*matrix.rules, fighters[row], matrix.request)) {
                fillRow(row, *matchup);
            }
            if (run.rowsDone != nullptr) {
                ++*run.rowsDone;
            }
        }
    }

    void fillRow(std::size_t row, Matchup& matchup) {
        for (std::size_t column = 0; column < matrix.size() && !cancelled(); ++column) {
            Matrix::Cell& cell = matrix.cells[row * matrix.size() + column];
            if (unchanged[row] && unchanged[column]) {
                cell = run.earlier->at(*unchanged[row], *unchanged[column]);
                continue;
            }
            matchup.target = fighters[column];
            if (const auto made = attempt([&] { return cellOf(*matrix.rules, matchup); })) {
                cell = *made;
            } else if (!problems[row]) {
                problems[row] = {made.error().message, matrix.characters[row].name + " → " +
                                                           matrix.characters[column].name};
            }
        }
    }
};

} // namespace

double edgeOf(double dealt, double taken, double ownHp, double otherHp) {
    return ownHp > 0 && otherHp > 0 && !std::isnan(taken)
               ? dealt * (ownHp / std::max(taken, 1.0)) / otherHp
               : NAN;
}

double Matrix::edge(std::size_t own, std::size_t other) const {
    if (!byWholeFights()) {
        return edgeOf(at(own, other).cast, at(other, own).cast, hp[own], hp[other]);
    }
    return toKill(other, own) / toKill(own, other);
}

double Matrix::toKill(std::size_t own, std::size_t other) const {
    if (!byWholeFights()) {
        return hp[other] > 0 ? hp[other] / at(own, other).cast : NAN;
    }
    if (!std::isnan(at(own, other).onMonster)) {
        return at(own, other).onMonster;
    }
    const std::optional<Sustained> fight = fightIn(*this, own, other);
    return fight ? fight->secondsToKill(Side::Attacker) : NAN;
}

Matrix makeMatrix(const RuleSet& rules, std::vector<Character> characters,
                  const MatchupRequest& request, const MatrixRun& run) {
    const GameInfo& game = rules.info();
    if (request.attack == rotationAttack) {
        attackOf(game, {}, request.attack);
    } else if (!request.attack.empty() &&
               findBy(game.attacks, &AttackInfo::id, request.attack) == nullptr) {
        throw Refusal({"unknown_attack", {{"name", request.attack}}});
    }
    readSituation(game, game.attacks.front(), request.situation);

    Matrix matrix{&rules,
                  {.attack = request.attack, .situation = request.situation, .roll = request.roll},
                  std::move(characters)};
    matrix.cells.resize(matrix.size() * matrix.size());
    Filler filler{matrix, run};
    for (const Character& character : matrix.characters) {
        filler.fighters.push_back(makeSheet(rules, character).fighter);
        matrix.hp.push_back(hpOf(game, filler.fighters.back()));
    }

    std::vector<std::future<void>> others;
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
        others.push_back(std::async(std::launch::async, &Filler::fillRows, &filler));
    }
    filler.fillRows();
    for (std::future<void>& other : others) {
        other.get();
    }

    for (const std::optional<Problem>& problem : filler.problems) {
        if (problem) {
            matrix.problems.push_back(*problem);
        }
    }
    return matrix;
}

std::optional<Matchup> attackBy(const RuleSet& rules, const Fighter& attacker,
                                const MatchupRequest& request) {
    const GameInfo& game = rules.info();
    const Character& character = attacker.character();
    const AttackInfo& attack = attackOf(game, character, request.attack);
    if (!request.attack.empty() && !isAtHand(*attacker.build, attack)) {
        return std::nullopt;
    }
    return Matchup{
        attacker, {}, attack.id, readSituation(game, attack, request.situation), request.roll};
}

} // namespace yunque
