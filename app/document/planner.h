// All the state behind one window, in the order in which a change flows through it.
#pragma once

#include "app/document/autosave.h"
#include "app/document/catalogs.h"
#include "app/document/comparison.h"
#include "app/document/document.h"
#include "app/document/guild.h"
#include "app/document/optimizer.h"
#include "app/document/results.h"
#include "app/document/selection.h"

namespace yunque {

struct Planner {
    explicit Planner(Plan plan) : document(std::move(plan)) {}

    const GameInfo& game() const { return document.game(); }
    const Glossary& words() const { return document.words(); }
    bool busy() const {
        return results.busy() || comparison.busy() || guild.busy() || advisor.busy() ||
               optimizer.busy();
    }

    Document document;
    Catalogs catalogs{document};
    Selection selection{document};
    Autosave autosave{document, selection};
    Results results{document, selection};
    Comparison comparison{document, selection};
    Guild guild{document, selection};
    Advisor advisor{document, selection};
    Optimizer optimizer{document, selection, advisor};
};

} // namespace yunque
