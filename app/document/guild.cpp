#include "app/document/guild.h"

#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

namespace yunque {

Guild::Guild(Document& document, const Selection& selection)
    : m_document(document), m_selection(selection) {
    connect(&selection, &Selection::changed, this, &Guild::start);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_matrixJob.cancel();
        m_standingsJob.cancel();
        m_matrix.reset();
        m_standings.clear();
        m_rival.clear();
        m_stopped = false;
        Q_EMIT matrixChanged();
    });
}

void Guild::setActive(bool active) {
    m_active = active;
    start();
}

MatchupRequest Guild::request() const {
    return {.attack = m_usualAttacks ? "" : normalAttack,
            .situation = m_selection.request().situation,
            .roll = m_selection.request().roll};
}

void Guild::setUsualAttacks(bool usual) {
    m_usualAttacks = usual;
    start();
}

const Character& Guild::rival() const {
    const Character* chosen = findBy(m_document.plan().characters, &Character::name, m_rival);
    return chosen == nullptr ? m_document.character(m_selection.indexOf(Side::Target)) : *chosen;
}

void Guild::setRival(const std::string& name) {
    m_rival = name;
    start();
}

std::vector<std::string> Guild::teams() const {
    std::vector<std::string> names;
    for (const Character& character : m_document.plan().characters) {
        if (!character.team.empty() && !contains(names, character.team)) {
            names.push_back(character.team);
        }
    }
    return names;
}

Standing Guild::standing(const std::string& name) const {
    return valueOr(m_standings, name);
}

double Guild::progress() const {
    return m_rowsDone ? static_cast<double>(*m_rowsDone) / m_document.characterCount() : 0;
}

void Guild::setStopped(bool stopped) {
    m_stopped = stopped;
    if (stopped) {
        m_matrixJob.cancel();
        m_standingsJob.cancel();
        m_matrix.reset();
        Q_EMIT matrixChanged();
    } else {
        start();
    }
}

void Guild::start() {
    if (!m_active) {
        m_matrixJob.cancel();
        m_standingsJob.cancel();
        return;
    }
    m_rival = rival().name;
    if (!m_stopped) {
        startMatrix();
    }
    startStandings();
    Q_EMIT started();
}

void Guild::startMatrix() {
    m_rowsDone = std::make_shared<std::atomic<std::size_t>>(0);
    m_matrixJob.start(
        [&rules = m_document.rules(), characters = m_document.plan().characters,
         request = request(), earlier = m_matrix, done = m_rowsDone](const Cancelled& cancelled) {
            return std::make_shared<const Matrix>(
                makeMatrix(rules, characters, request, {earlier.get(), done.get(), cancelled}));
        },
        [this](const Result<std::shared_ptr<const Matrix>>& matrix) {
            m_matrix = matrix.value_or(nullptr);
            Q_EMIT matrixChanged();
        });
}

void Guild::startStandings() {
    using Standings = std::map<std::string, Standing>;
    m_standingsJob.start(
        [&rules = m_document.rules(), characters = m_document.plan().characters,
         request = request(), rival = rival()](const Cancelled& cancelled) {
            const Fighter other = makeSheet(rules, rival).fighter;
            Standings standings;
            for (auto member = characters.begin(); member != characters.end() && !cancelled();
                 ++member) {
                standings[member->name] =
                    attempt([&] {
                        return standingOf(rules, makeSheet(rules, *member).fighter, other, request);
                    }).value_or(Standing());
            }
            return standings;
        },
        [this](Result<Standings> standings) {
            m_standings = std::move(standings).value_or(Standings());
            Q_EMIT standingsChanged();
        });
}

} // namespace yunque
