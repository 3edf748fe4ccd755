#include "core/search/wardrobe_search.h"

#include "core/search/run.h"
#include <chrono>
#include <thread>

namespace yunque::search {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds betweenReports(100);
constexpr unsigned mostThreads = 256;

class Search {
public:
    Search(const SearchRequest& request, const Wardrobe& wardrobe, const Cancelled& cancelled,
           const OutfitProgress& onProgress)
        : m_request(request), m_cancelled(cancelled), m_onProgress(onProgress),
          m_aim(aimOf(request)), m_wardrobe(wardrobe), m_layouts(m_wardrobe.layouts()),
          m_run(m_wardrobe, m_aim) {}

    SearchResult result() {
        const bool proved = finish(m_run);
        SearchResult result = soFar();
        result.proved = proved;
        result.progress = proved ? 1 : result.progress;
        if (proved && result.sets.empty()) {
            result.shortfall = shortfall();
        }
        return result;
    }

    std::vector<Scored> best() const { return m_run.best(); }

private:
    bool finish(Run& run) {
        const unsigned asked =
            m_request.threads > 0 ? m_request.threads : std::thread::hardware_concurrency();
        return run.finish(m_layouts, std::clamp(asked, 1U, mostThreads),
                          [this] { return reportAndCheck(); });
    }

    /// Whether to stop.
    bool reportAndCheck() {
        const Clock::time_point now = Clock::now();
        if (m_onProgress && now - m_lastReport >= betweenReports) {
            m_lastReport = now;
            m_onProgress(soFar(), best());
        }
        const std::chrono::duration<double> spent = now - m_start;
        return isCancelled(m_cancelled) || spent.count() >= m_request.seconds.value_or(infinity);
    }

    SearchResult soFar() const {
        SearchResult result{.progress = std::min(1.0, m_run.progress()),
                            .nodes = m_run.nodes(),
                            .flags = m_wardrobe.flags};
        for (const Layout& layout : m_layouts) {
            result.combinations += combinationsIn(m_wardrobe, layout);
        }
        for (const Scored& one : m_run.best()) {
            result.sets.push_back({one.score, m_wardrobe.entriesOf(one.outfit)});
        }
        return result;
    }

    /// The first minimum that is out of reach by itself; or else, beside those before it. Nothing
    /// if the search is stopped before it can tell.
    std::optional<Shortfall> shortfall() {
        for (const bool alone : {true, false}) {
            Aim aim;
            for (const Minimum& minimum : m_aim.minimums) {
                aim.stat = minimum.stat;
                Run run(m_wardrobe, aim);
                if (!finish(run) || run.best().empty()) {
                    return std::nullopt;
                }
                if (const double most = run.best().front().score; !minimum.isMetBy(most)) {
                    return Shortfall{m_wardrobe.rules.info().stats[minimum.stat].id, minimum.least,
                                     most, alone};
                }
                if (!alone) {
                    aim.minimums.push_back(minimum);
                }
            }
        }
        return std::nullopt;
    }

    const SearchRequest& m_request;
    const Cancelled& m_cancelled;
    const OutfitProgress& m_onProgress;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastReport = m_start;
    Aim m_aim;
    const Wardrobe& m_wardrobe;
    std::vector<Layout> m_layouts;
    Run m_run;
};

} // namespace

WardrobeResult searchWardrobe(const SearchRequest& request, const Wardrobe& wardrobe,
                              const Cancelled& cancelled, const OutfitProgress& onProgress) {
    Search search(request, wardrobe, cancelled, onProgress);
    SearchResult result = search.result();
    return {std::move(result), search.best()};
}

} // namespace yunque::search
