#include "app/widgets/advice/best_set_tab.h"

#include "app/models/advice/found_sets_models.h"
#include "app/models/advice/search_options_model.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/advice/status_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"
#include "core/requests/answers.h"

namespace yunque {

BestSetTab::BestSetTab(Selection& selection, Advisor& advisor, Optimizer& optimizer)
    : m_selection(selection), m_optimizer(optimizer),
      m_status(new StatusCard("search", optimizer.search)) {
    auto* options =
        new RowView(new SearchOptionsModel(selection), tr("What to search for"), {0, 7, 2.2});
    options->setObjectName("search_options");
    options->setForm(true);

    QVBoxLayout* right = down({m_status, makeResults(advisor)});
    right->setStretch(1, 1);
    setLayout(down({splitter("optimize", Qt::Horizontal, {card(down({options}), 6), holding(right)},
                             {2700, 8900})}));

    connect(&optimizer.search, &Computation::stateChanged, this, &BestSetTab::follow);
    needs(this, {&optimizer.search});
}

QWidget* BestSetTab::makeResults(Advisor& advisor) {
    auto* model = new FoundSetsModel(m_selection, m_optimizer);
    auto* sets = new RowView(model, tr("The best sets"), {6, 8.5, 12, 0, 14});
    auto* pieces = new RowView(new FoundPiecesModel(m_selection, *model, advisor),
                               tr("The chosen set beside the worn one"), {9.5, 0, 0});
    sets->setObjectName("found_sets");
    pieces->setObjectName("found_pieces");
    sets->setHeaderHidden(false);
    pieces->setHeaderHidden(false);

    QWidget* lower = card(down({pieces}), 6);
    connect(&m_optimizer.search, &Computation::stateChanged, this, [=, this] {
        const bool empty = m_selection.edited().items.empty();
        lower->setHidden(empty);
        sets->setHeaderHidden(empty);
    });
    return splitter("optimize_results", Qt::Vertical, {card(down({sets}), 6), lower}, {2200, 3300});
}

void BestSetTab::follow() {
    const Optimizer::Found* found = m_optimizer.search.freshValue();
    const SearchResult result = found == nullptr ? SearchResult() : found->result;
    m_status->setStatus(status(result), detail(result),
                        result.proved || problem() != nullptr || result.shortfall);
}

const Problem* BestSetTab::problem() const {
    return m_optimizer.search.fresh() ? m_optimizer.search.problem() : nullptr;
}

QString BestSetTab::status(const SearchResult& result) const {
    const QString name = qs(m_selection.edited().name);
    if (problem() != nullptr) {
        return tr("The search cannot run");
    }
    if (m_selection.edited().items.empty()) {
        return tr("The bag of %1 is empty").arg(name);
    }
    if (result.sets.empty()) {
        return result.proved || result.shortfall ? tr("No set qualifies")
               : m_optimizer.search.busy()       ? tr("Searching…")
                                                 : tr("Cancelled");
    }
    if (result.combinations == 1) {
        return tr("%1 has just one set to wear").arg(name);
    }
    return (result.proved ? tr("Proved best for %1") : tr("Best so far for %1")).arg(name);
}

QString BestSetTab::detail(const SearchResult& result) const {
    const Glossary& words = m_selection.words();
    if (problem() != nullptr || result.shortfall) {
        return words.text(problem() != nullptr ? problem()->message : messageOf(*result.shortfall));
    }
    if (m_selection.edited().items.empty()) {
        return {};
    }
    if (result.combinations == 1) {
        return tr("There is nothing to choose between. Add the items that you own under Build, "
                  "Gear, Bag.");
    }

    const QString count = result.combinations < 1e15
                              ? formatNumber(result.combinations)
                              : QLocale().toString(result.combinations, 'g', 2);
    QStringList parts;
    if (result.combinations > 0) {
        parts << (result.proved ? tr("None of the %1 sets in the bag beats number 1.")
                                : tr("The bag holds %1 sets, and a better one may be among them."))
                     .arg(count);
    }
    for (const Flag& flag :
         std::span(result.flags).first(std::min<std::size_t>(result.flags.size(), 3))) {
        parts << words.text(flag);
    }
    return parts.join(' ');
}

} // namespace yunque
