#include "app/document/comparison.h"

#include "app/text/strings.h"

namespace yunque {
namespace {

auto sameAs(const Comparison::Candidate& one) {
    return [&one](const Comparison::Candidate& other) {
        return other.character == one.character && other.set == one.set;
    };
}

std::vector<Comparison::Entrant> entrantsOf(const std::vector<ResolvedMatchup>& matchups,
                                            const QStringList& titles, const Cancelled& cancelled) {
    std::vector<Comparison::Entrant> entrants;
    for (const ResolvedMatchup& resolved : matchups) {
        if (cancelled()) {
            break;
        }
        HitReport report = reportHit(resolved);
        const KillReport kill = reportKill(resolved, report.hits);
        report.hits.clear();
        entrants.push_back({titles[static_cast<qsizetype>(entrants.size())], resolved,
                            std::move(report),
                            kill.odds ? std::optional(kill.odds->expectedHits()) : std::nullopt});
    }
    return entrants;
}

} // namespace

Comparison::Comparison(Document& document, Selection& selection)
    : m_document(document), m_selection(selection) {
    connect(&selection, &Selection::changed, this, &Comparison::start);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_job.cancel();
        m_sweeps.clear();
        m_entrants.clear();
        m_problem.reset();
    });
    connect(&document, &Document::wasReset, this, [this] { setSide(Side::Attacker); });
}

void Comparison::setActive(bool active) {
    m_active = active;
    start();
}

void Comparison::setSide(Side side) {
    m_side = side;
    m_chosen.reset();
    start();
}

std::vector<Comparison::Candidate> Comparison::candidates() const {
    const Character& first = m_document.character(m_selection.indexOf(m_side));
    const Character& opponent = m_document.character(m_selection.indexOf(opposite(m_side)));

    std::vector<Candidate> all;
    int chosenCount = 0;
    const auto add = [&](const Character& character, const std::string& set) {
        Candidate candidate{character.name, set, qs(character.name)};
        if (character.gearSets.size() > 1) {
            candidate.title += QStringLiteral(" · ") + qs(set);
        }
        const bool byDefault =
            &character == &first || (first.gearSets.size() < 2 && &character != &opponent);
        candidate.chosen =
            chosenCount < mostEntrants &&
            (m_chosen ? std::ranges::any_of(*m_chosen, sameAs(candidate)) : byDefault);
        chosenCount += candidate.chosen ? 1 : 0;
        all.push_back(std::move(candidate));
    };
    const auto addSets = [&](const Character& character) {
        if (character.gearSets.empty()) {
            add(character, {});
        }
        for (const GearSet& set : character.gearSets) {
            add(character, set.name);
        }
    };

    addSets(first);
    for (const Character& character : m_document.plan().characters) {
        if (&character != &first) {
            addSets(character);
        }
    }
    return all;
}

bool Comparison::choose(const Candidate& candidate, bool chosen) {
    std::vector<Candidate> list = candidates();
    std::erase_if(list,
                  [&](const Candidate& one) { return !one.chosen || sameAs(candidate)(one); });
    if (chosen) {
        if (std::ssize(list) == mostEntrants) {
            m_document.refuse(tr("Up to %1 can be compared at once.").arg(mostEntrants));
            return false;
        }
        list.push_back(candidate);
    }
    m_chosen = std::move(list);
    start();
    return true;
}

ResolvedMatchup Comparison::matchupOf(const Candidate& candidate) const {
    MatchupRequest request = m_selection.request();
    if (m_side == Side::Target) {
        request.target = candidate.character;
        request.targetSet = candidate.set;
        return resolveMatchup(m_document.plan(), request);
    }

    request.attacker = candidate.character;
    request.set = candidate.set;
    request.attack = m_selection.resolved().matchup.attack;
    if (!hasAttack(m_document.game(), characterNamed(m_document.plan(), candidate.character),
                   request.attack)) {
        request.attack.clear();
    }
    return resolveMatchup(m_document.plan(), request);
}

void Comparison::start() {
    if (!m_active) {
        return;
    }
    std::vector<ResolvedMatchup> matchups;
    QStringList titles;
    for (const Candidate& candidate : candidates()) {
        if (candidate.chosen) {
            matchups.push_back(matchupOf(candidate));
            titles << candidate.title;
        }
    }

    m_job.start([matchups, titles](
                    const Cancelled& cancelled) { return entrantsOf(matchups, titles, cancelled); },
                [this](Result<std::vector<Entrant>> entrants) {
                    m_problem = entrants ? std::nullopt : std::optional(entrants.error());
                    m_entrants = std::move(entrants).value_or(std::vector<Entrant>());
                    Q_EMIT entrantsChanged();
                });
    m_sweeps.start(std::move(matchups), titles, m_selection.charts());
    Q_EMIT candidatesChanged();
}

} // namespace yunque
