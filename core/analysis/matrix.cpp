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
            if (const auto parts = attempt([&] { return matrix.rules->summaries(matchup); })) {
                cell = {parts->front().damage.mean, castOf(*parts).mean};
            } else if (!problems[row]) {
                problems[row] = {parts.error().message, matrix.characters[row].name + " → " +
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

Matrix makeMatrix(const RuleSet& rules, std::vector<Character> characters,
                  const MatchupRequest& request, const MatrixRun& run) {
    const GameInfo& game = rules.info();
    if (!request.attack.empty() &&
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
