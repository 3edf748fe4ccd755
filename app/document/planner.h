// All the state behind one window, in the order in which a change flows through it. Only what puts
// a page together takes the whole of it.
#pragma once

#include "app/document/autosave.h"
#include "app/document/catalogs.h"
#include "app/document/comparison.h"
#include "app/document/designer.h"
#include "app/document/guild.h"
#include "app/document/line_up.h"
#include "app/document/optimizer.h"
#include "app/document/results.h"
#include "app/document/rival_reading.h"
#include "app/document/surveys.h"

namespace yunque {

struct Planner {
    explicit Planner(Plan plan) : document(std::move(plan)) {
        QObject::connect(&document, &Document::aboutToReset, &workers, &Workers::forget);
        QObject::connect(&selection, &Selection::changed, &workers, &Workers::update);
    }

    const GameInfo& game() const { return document.game(); }
    const Glossary& words() const { return document.words(); }
    bool busy() const { return workers.busy(); }

    Document document;
    Catalogs catalogs{document};
    Selection selection{document};
    Autosave autosave{selection};
    Workers workers;
    Results results{selection, workers};
    LineUp lineUp{selection, workers};
    RivalReading rivalReading{selection, workers};
    Comparison comparison{selection, workers};
    Guild guild{selection, workers};
    Advisor advisor{selection, workers};
    Optimizer optimizer{selection, advisor, workers};
    Designer designer{selection, advisor, workers};
    Surveys surveys{selection, catalogs, workers};
};

} // namespace yunque
