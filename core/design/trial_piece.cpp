#include "core/design/trial_piece.h"

#include "core/edits/gear_edits.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

namespace yunque {

TrialPiece::TrialPiece(const Objective& objective, const Character& character,
                       const std::string& itemId, const std::map<std::string, Interval>& ranges)
    : m_objective(objective) {
    const GameInfo& game = objective.rules->info();
    SearchRequest request{.character = dressedIn(character), .objective = objective};
    std::erase_if(findBy(request.character.items, &Item::id, itemId)->bonuses,
                  [](const Line& line) { return line.kind.empty(); });
    for (const SlotInfo& slot : game.slots) {
        request.lockedSlots.push_back(slot.id);
    }
    m_bare = makeSheet(*objective.rules, request.character).fighter;

    // A place for each stat, whose items are 0 and the two ends, gives the score as a tape.
    search::Wardrobe wardrobe(request);
    std::size_t place = wardrobe.places.size();
    for (const auto& [stat, range] : ranges) {
        wardrobe.addLines(0, {}, {{}, {0, {{stat, range.low}}}, {0, {{stat, range.high}}}});
    }
    const search::Model& model =
        m_model.emplace(wardrobe, wardrobe.layouts().front(), search::aimOf(request));

    m_base.resize(model.inputCount);
    for (const std::vector<search::Placement>& placements : model.all) {
        for (std::size_t input = 0; input < m_base.size(); ++input) {
            const double figure = model.figuresOf(placements.front())[input];
            m_base[input] = m_base[input] + Interval{figure, figure};
        }
    }
    for (const auto& [stat, range] : ranges) {
        const std::span figures = model.figuresOf(model.all[place++].back());
        if (const auto input = std::ranges::find(figures, range.high); input != figures.end()) {
            m_stats.push_back(stat);
            m_indices.push_back(game.indexOf(stat));
            m_inputs.push_back(static_cast<std::size_t>(input - figures.begin()));
        }
    }
}

double TrialPiece::score(std::span<const double> values) const {
    const Build& build = *m_bare.build;
    Totals summed = build.summed;
    for (std::size_t i = 0; i < values.size(); ++i) {
        summed[m_indices[i]] += values[i];
    }
    Ledger ledger(m_objective.rules->info(), std::move(summed), build.pins, nullptr);
    m_objective.rules->derive(build, ledger);
    return m_objective.score({m_bare.build, ledger.totals()});
}

Interval TrialPiece::bounds(std::span<const Interval> values) {
    m_box = m_base;
    for (std::size_t i = 0; i < values.size(); ++i) {
        m_box[m_inputs[i]] = m_box[m_inputs[i]] + values[i];
    }
    return m_bound.enclose(*m_model, m_box);
}

} // namespace yunque
