// All the state behind one window, in the order in which a change flows through it.
#pragma once

#include "app/document/comparison.h"
#include "app/document/document.h"
#include "app/document/results.h"
#include "app/document/selection.h"

namespace yunque {

struct Planner {
    explicit Planner(Plan plan) : document(std::move(plan)) {}

    const GameInfo& game() const { return document.game(); }
    const Glossary& words() const { return document.words(); }
    bool busy() const { return results.busy() || comparison.busy(); }

    Document document;
    Selection selection{document};
    Results results{document, selection};
    Comparison comparison{document, selection};
};

} // namespace yunque
