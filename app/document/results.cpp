#include "app/document/results.h"

#include "core/analysis/blanks.h"

#include <ranges>

namespace yunque {
namespace {

/// On the user's own attacker a blank bonus is one that it lacks, so only its stats are asked for.
/// An item's figures are typed on the item, and a missing weapon has its own flag.
std::vector<StatIndex> blanksToAskFor(const ResolvedMatchup& resolved, Side side) {
    const std::vector<StatInfo>& stats = resolved.rules->info().stats;
    const bool own = side == Side::Attacker && !resolved.matchup.attacker.character().rival;
    const auto unasked = [&](StatIndex stat) {
        return resolved.sheet(side).known[stat] ||
               (own ? stats[stat].role != StatRole::Primary : stats[stat].role == StatRole::Figure);
    };
    if (std::ranges::all_of(std::views::iota(StatIndex{0}, stats.size()), unasked)) {
        return {};
    }
    std::vector<StatIndex> blanks = blanksThatMatter(resolved, side);
    std::erase_if(blanks, unasked);
    return blanks;
}

Results::Figures figuresOf(const ResolvedMatchup& resolved, const Path& path) {
    Results::Figures figures{resolved, outlineHit(resolved, path)};
    for (const Side side : {Side::Target, Side::Attacker}) {
        if (std::vector<StatIndex> stats = blanksToAskFor(resolved, side); !stats.empty()) {
            figures.blanks.push_back({side, std::move(stats)});
        }
    }
    return figures;
}

} // namespace

Results::Results(const Document& document, Selection& selection) : m_selection(selection) {
    connect(&selection, &Selection::changed, this, &Results::start);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_path = {};
        m_figures.reset();
        m_problem.reset();
        m_cast.reset();
        m_kill.reset();
        m_sweeps.clear();
    });
    start();
}

void Results::setPath(const Path& path) {
    m_path = path;
    startHit();
}

void Results::start() {
    startHit();
    m_sweeps.start({m_selection.resolved()}, {QString()}, m_selection.charts());
}

void Results::startHit() {
    m_detailJob.cancel();
    m_hitJob.start([resolved = m_selection.resolved(), path = m_path](
                       const Cancelled& /*cancelled*/) { return figuresOf(resolved, path); },
                   [this](Result<Figures> figures) { takeFigures(std::move(figures)); });
}

void Results::takeFigures(Result<Figures> figures) {
    if (figures) {
        m_problem.reset();
        m_figures = *std::move(figures);
        m_detailJob.startSoon(
            [resolved = m_figures->resolved](const Cancelled& /*cancelled*/) {
                return std::make_shared<const std::vector<Hit>>(
                    resolved.rules->hits(resolved.matchup));
            },
            [this](const Result<Cast>& cast) { takeSpread(cast.value_or(nullptr)); });
    } else {
        m_problem = figures.error();
        m_figures.reset();
        takeSpread(nullptr);
    }
    Q_EMIT figuresChanged();
}

void Results::takeSpread(Cast cast) {
    m_cast = std::move(cast);
    if (m_cast) {
        m_detailJob.start(
            [resolved = m_figures->resolved, hits = m_cast](const Cancelled& /*cancelled*/) {
                return std::make_shared<const KillReport>(reportKill(resolved, *hits));
            },
            [this](const Result<std::shared_ptr<const KillReport>>& kill) {
                m_kill = kill.value_or(nullptr);
                Q_EMIT killChanged();
            });
    } else {
        m_kill.reset();
        Q_EMIT killChanged();
    }
    Q_EMIT spreadChanged();
}

} // namespace yunque
