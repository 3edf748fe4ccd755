#include "app/document/results.h"

#include "core/analysis/blanks.h"

#include <ranges>

namespace yunque {
namespace {

/// On the user's own attacker a blank bonus is one that it lacks, so only its stats are asked for.
/// An item's figures are typed on the item, and a missing weapon has its own flag.
std::vector<StatIndex> blanksToAskFor(const Bout& bout, Side side) {
    const std::vector<StatInfo>& stats = bout.rules->info().stats;
    const bool own = side == Side::Attacker && !bout.matchup.attacker.character().rival;
    const auto unasked = [&](StatIndex stat) {
        return bout.sheet(side).known[stat] ||
               (own ? stats[stat].role != StatRole::Primary : stats[stat].role == StatRole::Figure);
    };
    if (std::ranges::all_of(std::views::iota(StatIndex{0}, stats.size()), unasked)) {
        return {};
    }
    std::vector<StatIndex> blanks = blanksThatMatter(bout, side);
    std::erase_if(blanks, unasked);
    return blanks;
}

Results::Figures figuresOf(const Bout& bout, const Path& path) {
    Results::Figures figures{bout, outlineHit(bout, path)};
    for (const Side side : {Side::Target, Side::Attacker}) {
        if (std::vector<StatIndex> stats = blanksToAskFor(bout, side); !stats.empty()) {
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
    m_sweeps.start({m_selection.bout()}, {QString()}, m_selection.charts());
}

void Results::startHit() {
    m_detailJob.cancel();
    m_hitJob.start([bout = m_selection.bout(), path = m_path](
                       const Cancelled& /*cancelled*/) { return figuresOf(bout, path); },
                   [this](Result<Figures> figures) { takeFigures(std::move(figures)); });
}

void Results::takeFigures(Result<Figures> figures) {
    if (figures) {
        m_problem.reset();
        m_figures = *std::move(figures);
        m_detailJob.startSoon(
            [bout = m_figures->bout](const Cancelled& /*cancelled*/) {
                return std::make_shared<const std::vector<Hit>>(bout.rules->hits(bout.matchup));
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
            [bout = m_figures->bout, hits = m_cast](const Cancelled& /*cancelled*/) {
                return std::make_shared<const KillReport>(reportKill(bout, *hits));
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
