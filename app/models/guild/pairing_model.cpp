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

PairingModel::PairingModel(const Document& document, const Guild& guild)
    : m_document(document), m_pairs(guild.pairs) {
    connect(&m_pairs, &Computation::answered, this, &RowModel::refresh);
}

QString PairingModel::text() const {
    QStringList lines;
    for (const Pair& pair : *m_pairs.value()) {
        lines << QStringLiteral("%1 → %2 (%3)")
                     .arg(memberCell(pair.ours).text, memberCell(pair.theirs).text, edgeText(pair));
    }
    return lines.join('\n');
}

std::vector<Cell> PairingModel::headings() const {
    const Guild::Teams teams = m_pairs.input() == nullptr ? Guild::Teams() : *m_pairs.input();
    return {{.text = qs(teams.ours)},
            {.text = qs(teams.theirs)},
            {.text = tr("Edge"),
             .tip = HeatMap::meaning(HeatMap::Shading::Edge,
                                     teams.matrix && teams.matrix->byWholeFights()),
             .numeric = true},
            {},
            {}};
}

std::vector<Row> PairingModel::rows() {
    if (m_pairs.value() == nullptr || m_pairs.value()->empty()) {
        const bool teams = m_pairs.value() == nullptr;
        return {noticeRow("/hint", "swap", tr("No pairs yet"),
                          teams ? tr("The pairs follow once every matchup is computed.")
                                : tr("Choose two different teams. To make a team, type its "
                                     "name in the Team column of the roster."))};
    }

    const std::vector<Pair>& pairs = *m_pairs.value();
    const Guild::Teams& teams = *m_pairs.input();
    const auto ahead = std::ranges::count_if(pairs, [](const Pair& pair) { return pair.edge > 1; });
    std::vector<Row> list{
        {"/summary",
         {{.text = (matrix().byWholeFights()
                        ? tr("%1 would win %2 of %3 long fights, as an estimate.")
                        : tr("%1 has the edge in %2 of %3 duels. Edge ignores time and potions."))
                       .arg(qs(teams.ours), QString::number(ahead), QString::number(pairs.size())),
           .bold = true,
           .wraps = true}}}};
    for (const Pair& pair : pairs) {
        list.push_back(pairRow(pair));
    }

    QStringList idle;
    for (const std::string& team : {teams.ours, teams.theirs}) {
        for (const std::size_t place : membersOf(matrix(), team)) {
            if (findBy(pairs, &Pair::ours, place) == nullptr &&
                findBy(pairs, &Pair::theirs, place) == nullptr) {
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
    const Character& member = matrix().characters[place];
    return {.text = qs(member.name),
            .detail = m_document.words().name("class", member.classId) + ' ' +
                      QString::number(member.level),
            .icon = "person",
            .series = seriesOf(m_document.game(), member.classId)};
}

Row PairingModel::pairRow(const Pair& pair) {
    const Tone tone = pair.edge > 1 ? Tone::Good : Tone::Bad;
    const auto open = [this, own = matrix().characters[pair.ours].id,
                       other = matrix().characters[pair.theirs].id] {
        Q_EMIT matchupChosen(own, other);
        return true;
    };
    return {memberCell(pair.ours).text,
            {memberCell(pair.ours),
             memberCell(pair.theirs),
             {.text = edgeText(pair), .tone = tone, .bold = true, .numeric = true},
             {.tone = tone, .bar = Cell::Bar{2 * pair.share() - 1}},
             buttonCell(tr("Open"), "sword", open)}};
}

} // namespace yunque
