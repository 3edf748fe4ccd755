#include "app/models/guild/pairing_model.h"

#include "app/models/cells.h"
#include "app/text/heat_map.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {
namespace {

QString edgeText(const Pair& pair) {
    return std::isnan(pair.edge) ? QString(QChar(0x2014)) : formatFixed(pair.edge, 2);
}

} // namespace

void PairingModel::pair(const std::string& ours, const std::string& theirs) {
    const std::shared_ptr<const Matrix> matrix = m_planner.guild.matrix();
    const auto show = [this, ours, theirs, matrix](const Result<std::vector<Pair>>& pairs) {
        m_ours = ours;
        m_theirs = theirs;
        m_matrix = matrix;
        m_pairs = *pairs;
        refresh();
    };
    if (!matrix || ours.empty() || theirs.empty() || ours == theirs) {
        m_job.cancel();
        show({});
        return;
    }
    m_job.start(
        [matrix, ours, theirs](const Cancelled& cancelled) {
            return bestPairing(*matrix, membersOf(*matrix, ours), membersOf(*matrix, theirs),
                               cancelled);
        },
        show);
}

QString PairingModel::text() const {
    QStringList lines;
    for (const Pair& pair : m_pairs) {
        lines << QStringLiteral("%1 → %2 (%3)")
                     .arg(memberCell(pair.ours).text, memberCell(pair.theirs).text, edgeText(pair));
    }
    return lines.join('\n');
}

std::vector<Cell> PairingModel::headings() const {
    return {{.text = qs(m_ours)},
            {.text = qs(m_theirs)},
            {.text = tr("Edge"), .tip = HeatMap::meaning(HeatMap::Shading::Edge), .numeric = true},
            {},
            {}};
}

std::vector<Row> PairingModel::rows() {
    if (m_pairs.empty()) {
        const bool teams = !m_ours.empty() && !m_theirs.empty() && m_ours != m_theirs;
        return {noticeRow("/hint", "swap", tr("No pairs yet"),
                          teams ? tr("The pairs follow once every matchup is computed.")
                                : tr("Choose two different teams. To make a team, type its "
                                     "name in the Team column of the roster."))};
    }

    const auto ahead =
        std::ranges::count_if(m_pairs, [](const Pair& pair) { return pair.edge > 1; });
    std::vector<Row> list{
        {"/summary",
         {{.text = tr("%1 has the edge in %2 of %3 duels. Edge ignores time and potions.")
                       .arg(qs(m_ours), QString::number(ahead), QString::number(m_pairs.size())),
           .bold = true,
           .wraps = true}}}};
    for (const Pair& pair : m_pairs) {
        list.push_back(pairRow(pair));
    }

    QStringList idle;
    for (const std::string& team : {m_ours, m_theirs}) {
        for (const std::size_t place : membersOf(*m_matrix, team)) {
            if (findBy(m_pairs, &Pair::ours, place) == nullptr &&
                findBy(m_pairs, &Pair::theirs, place) == nullptr) {
                idle << memberCell(place).text;
            }
        }
    }
    if (!idle.isEmpty()) {
        list.insert(list.begin() + 1,
                    hintRow("/idle", tr("Sitting out: %1.").arg(idle.join(", "))));
    }
    return list;
}

Cell PairingModel::memberCell(std::size_t place) const {
    const Character& member = m_matrix->characters[place];
    return {.text = qs(member.name),
            .detail = m_planner.words().name("class", member.classId) + ' ' +
                      QString::number(member.level),
            .icon = "person",
            .series = seriesOf(m_planner.game(), member.classId)};
}

Row PairingModel::pairRow(const Pair& pair) {
    const Tone tone = pair.edge > 1 ? Tone::Good : Tone::Bad;
    const auto open = [this, own = m_matrix->characters[pair.ours].name,
                       other = m_matrix->characters[pair.theirs].name] {
        Q_EMIT matchupChosen(own, other);
        return true;
    };
    return {memberCell(pair.ours).text,
            {memberCell(pair.ours),
             memberCell(pair.theirs),
             {.text = edgeText(pair), .tone = tone, .bold = true, .numeric = true},
             {.tone = tone, .bar = 2 * pair.share() - 1},
             buttonCell(tr("Open"), "sword", open)}};
}

} // namespace yunque
