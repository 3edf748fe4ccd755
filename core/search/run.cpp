#include "core/search/run.h"

#include "core/search/wearing.h"

#include <chrono>
#include <future>

namespace yunque::search {

Run::Run(const Wardrobe& wardrobe, const Aim& aim)
    : m_wardrobe(wardrobe), m_aim(aim), m_board(aim.top) {}

bool Run::finish(const std::vector<Layout>& layouts, unsigned threads,
                 const Cancelled& interrupted) {
    for (const Layout& layout : layouts) {
        if (interrupted()) {
            return false;
        }
        const Model& model = m_models.emplace_back(m_wardrobe, layout, m_aim);
        m_agenda.add({.model = &model,
                      .domains = model.all,
                      .share = 1 / static_cast<double>(layouts.size())});
    }

    std::vector<std::future<void>> workers(threads);
    try {
        for (std::future<void>& worker : workers) {
            worker = std::async(std::launch::async, [this] { work(); });
        }
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
                if (!m_agenda.isStopped() && interrupted()) {
                    m_agenda.stop();
                }
            }
            worker.get();
        }
    } catch (...) {
        m_agenda.stop();
        throw;
    }
    return !m_agenda.isStopped();
}

void Run::work() {
    try {
        Pruner pruner(m_wardrobe, m_aim);
        Judge judge(m_wardrobe, m_aim);
        while (std::optional<Branch> branch = m_agenda.take()) {
            explore(*std::move(branch), pruner, judge);
            m_agenda.done();
        }
    } catch (...) {
        m_agenda.stop();
        throw;
    }
}

/// Dives to an outfit, so that good ones turn up early. What the agenda has no room for is
/// searched here, depth first.
void Run::explore(Branch start, Pruner& pruner, Judge& judge) {
    std::vector<Branch> stack;
    stack.push_back(std::move(start));
    while (!stack.empty() && !m_agenda.isStopped()) {
        const bool climbs = m_nodes++ % nodesPerClimb == 0;
        Branch& branch = stack.back();
        const Pruner::Verdict verdict = pruner.tighten(branch, m_board.threshold());
        if (verdict == Pruner::Verdict::Open) {
            if (climbs) {
                Climber(m_wardrobe, judge, m_board, [this] {
                    return m_agenda.isStopped();
                }).climb(*branch.model, pruner.favourite(branch));
            }
            Branch other = pruner.split(branch);
            if (!m_agenda.tryAdd(other)) {
                stack.insert(stack.end() - 1, std::move(other));
            }
            continue;
        }
        if (verdict == Pruner::Verdict::Level) {
            offerLevel(branch, judge);
        }
        m_closed += static_cast<std::uint64_t>(branch.share * wholeSearch);
        stack.pop_back();
    }
}

/// The outfits tie and come in the order of ties, so after one that is turned away, all are.
void Run::offerLevel(Branch& branch, Judge& judge) {
    std::optional<double> score;
    const auto visit = [&](const Outfit& outfit) {
        if (score && !m_board.admits({*score, outfit})) {
            return false;
        }
        score = judge.score(outfit);
        if (!score || !m_board.admits({*score, outfit})) {
            return false;
        }
        m_board.offer({*score, outfit});
        return true;
    };
    forEachOutfit(m_wardrobe, *branch.model, std::move(branch.domains), visit,
                  [&] { return m_agenda.isStopped(); });
}

} // namespace yunque::search
