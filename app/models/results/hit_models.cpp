#include "app/models/results/hit_models.h"

#include "app/models/cells.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {
namespace {

Row amountRow(const QString& name, double chance, const Summary& amount) {
    return {name,
            {{.text = name},
             figureCell(formatChance(chance)),
             figureCell(formatNumber(amount.mean)),
             figureCell(formatRange(amount.min, amount.max))}};
}

} // namespace

StepsModel::StepsModel(Selection& selection, const Results& results)
    : PlanModel(selection), m_results(results) {
    connect(&results.figures, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> StepsModel::headings() const {
    return {{.text = tr("Step")},
            {.text = tr("Working")},
            {.text = tr("Result"), .numeric = true},
            {.text = tr("Source"), .tip = tr("Steps without a mark are in the game's own guide.")}};
}

std::vector<Row> StepsModel::rows() {
    const Results::Figures* figures = m_results.figures.value();
    if (figures == nullptr) {
        return {};
    }

    std::vector<Row> list;
    std::vector<Row> beside;
    double damage = 0;
    for (const Step& step : figures->report.steps) {
        const bool onTheWay = step.role == Step::Role::Damage || step.cameUp;
        damage = onTheWay ? step.result : damage;
        if (step.idle && !selection().view().oneHit.idleSteps) {
            continue;
        }
        const StepText text = HitText::step(words(), step);
        const Tone tone =
            step.idle || (!onTheWay && step.role != Step::Role::Input) ? Tone::Muted : Tone::Normal;
        (step.role == Step::Role::SideEffect ? beside : list)
            .push_back({qs(step.id),
                        {{.text = text.name, .tip = text.tip, .tone = tone},
                         {.text = text.working,
                          .detail = text.legend,
                          .tip = text.tip,
                          .tone = tone,
                          .wraps = true},
                         {.text = text.result, .tone = tone, .bold = onTheWay, .numeric = true},
                         {.text = text.basis,
                          .tip = text.basisTip,
                          .tone = step.basis == Basis::Assumed ? Tone::Warning : Tone::Muted}}});
    }

    list.push_back(
        {.key = "/result",
         .cells =
             {{.text = tr("Damage of this hit"), .bold = true},
              {},
              {.text = formatNumber(damage), .tone = Tone::Accent, .bold = true, .numeric = true}},
         .highlighted = true});
    append(list, beside);
    return list;
}

KindsModel::KindsModel(const Document& document, const Results& results)
    : m_document(document), m_results(results) {
    connect(&results.cast, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> KindsModel::headings() const {
    return {{.text = tr("Kind of hit")},
            {.text = tr("Chance"), .numeric = true},
            {.text = tr("Mean"), .numeric = true},
            {.text = tr("Range"), .numeric = true}};
}

std::vector<Row> KindsModel::rows() {
    if (m_results.cast.value() == nullptr) {
        return {};
    }
    const HitReport& report = m_results.cast.value()->report;
    const Hit& hit = report.hits.front();

    std::vector<Row> list;
    for (const HitKind& kind : hit.kinds) {
        Row row = amountRow(HitText::kind(m_document.words(), kind), HitText::chanceOf(kind, hit),
                            summarize(kind.part));
        for (const std::string& chance : kind.chances) {
            row.cells.front().tip += m_document.words().tip("chance", chance) + '\n';
        }
        row.cells.front().series = static_cast<int>(list.size());
        list.push_back(std::move(row));
    }
    for (std::size_t i = 0; report.parts.size() > 1 && i < report.parts.size(); ++i) {
        list.push_back(amountRow(HitText::part(report.parts, i), 1, report.parts[i].damage));
        list.back().cells[1] = {};
    }
    if (report.hitCount > 1) {
        list.push_back(amountRow(tr("Whole cast, %1 hits").arg(report.hitCount), 1, report.cast));
        list.back().cells[1] = {};
        list.back().cells[0].bold = true;
    }

    std::vector<Row> beside;
    beside.reserve(hit.sideEffects.size());
    for (const SideEffect& effect : hit.sideEffects) {
        beside.push_back(amountRow(m_document.words().name("side_effect", effect.id), effect.chance,
                                   effect.amount));
        beside.back().cells.front().tip = m_document.words().tip("side_effect", effect.id);
    }
    if (!beside.empty()) {
        list.push_back(
            section("/beside", tr("Beside the hit, not counted in it"), std::move(beside)));
    }
    return list;
}

} // namespace yunque
