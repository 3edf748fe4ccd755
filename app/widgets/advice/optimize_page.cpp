#include "app/widgets/advice/optimize_page.h"

#include "app/models/advice/found_sets_models.h"
#include "app/models/advice/search_options_model.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/advice/goal_bar.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/shown_watch.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"

#include <QProgressBar>

namespace yunque {

OptimizePage::OptimizePage(Planner& planner)
    : m_planner(planner), m_status(plainLabel()), m_detail(plainLabel({}, true)),
      m_progress(new QProgressBar), m_run(textButton("search_run", "close", {})) {
    auto* options =
        new RowView(new SearchOptionsModel(planner, this), tr("What to search for"), {0, 7, 2.2});
    options->setObjectName("search_options");
    options->setForm(true);

    QVBoxLayout* right = down({makeStatus(), makeResults()});
    right->setStretch(1, 1);
    setLayout(down({splitter("optimize", Qt::Horizontal, {card(down({options}), 6), holding(right)},
                             {2700, 8900})}));

    connect(&planner.optimizer, &Optimizer::resultChanged, this, &OptimizePage::follow);
    new ShownWatch(this, [&planner](bool shown) { planner.optimizer.setActive(shown); });
}

QWidget* OptimizePage::makeStatus() {
    m_status->setObjectName("search_status");
    m_status->setFont(scaled(font(), 1.3, true));
    m_status->setProperty("accent", true);
    m_status->setIndent(6);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_detail->setObjectName("search_detail");
    m_detail->setWordWrap(true);
    m_detail->setIndent(6);
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(ems(this, 12));
    m_status->setMinimumHeight(m_run->sizeHint().height() + 4);
    connect(m_run, &QToolButton::clicked, this, [this] {
        Optimizer& optimizer = m_planner.optimizer;
        optimizer.busy() ? optimizer.cancel() : optimizer.start();
    });

    QHBoxLayout* line = across({m_status, m_progress, m_run});
    line->setStretch(0, 1);
    QVBoxLayout* layout = down({new GoalBar(m_planner, "search"), holding(line), m_detail});
    layout->setSpacing(2);
    return card(layout);
}

QWidget* OptimizePage::makeResults() {
    auto* model = new FoundSetsModel(m_planner, this);
    auto* sets = new RowView(model, tr("The best sets"), {6, 8.5, 12, 0, 14});
    auto* pieces = new RowView(new FoundPiecesModel(m_planner, *model, this),
                               tr("The chosen set beside the worn one"), {9.5, 0, 0});
    sets->setObjectName("found_sets");
    pieces->setObjectName("found_pieces");
    sets->setHeaderHidden(false);
    pieces->setHeaderHidden(false);

    QWidget* lower = card(down({pieces}), 6);
    connect(&m_planner.optimizer, &Optimizer::resultChanged, this, [=, this] {
        const bool empty = m_planner.optimizer.character().items.empty();
        lower->setHidden(empty);
        sets->setHeaderHidden(empty);
    });
    return splitter("optimize_results", Qt::Vertical, {card(down({sets}), 6), lower}, {2200, 3300});
}

void OptimizePage::follow() {
    const Optimizer& optimizer = m_planner.optimizer;
    const SearchResult& result = optimizer.result();
    const QString name = qs(optimizer.character().name);
    const bool finished = result.proved || optimizer.problem() || result.shortfall;

    m_status->setText(optimizer.problem()                   ? tr("The search cannot run")
                      : optimizer.character().items.empty() ? tr("The bag of %1 is empty").arg(name)
                      : result.sets.empty()                 ? (finished           ? tr("No set qualifies")
                                                               : optimizer.busy() ? tr("Searching…")
                                                                                  : tr("Cancelled"))
                      : result.proved                       ? tr("Proved best for %1").arg(name)
                                                            : tr("Best so far for %1").arg(name));
    m_detail->setText(detail());
    m_progress->setVisible(optimizer.busy());
    m_progress->setValue(qRound(100 * result.progress));
    m_run->setVisible(optimizer.busy() || !finished);
    m_run->setText(optimizer.busy() ? tr("Cancel") : tr("Search again"));
    m_run->setIcon(icon(optimizer.busy() ? "close" : "right"));
}

QString OptimizePage::detail() const {
    const Optimizer& optimizer = m_planner.optimizer;
    const SearchResult& result = optimizer.result();
    const Glossary& words = m_planner.words();
    if (optimizer.problem() || result.shortfall) {
        return words.text(optimizer.problem() ? optimizer.problem()->message
                                              : messageOf(*result.shortfall));
    }
    if (optimizer.character().items.empty()) {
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
        parts << (result.proved ? tr("None of the %1 sets in the bag does better.")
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
