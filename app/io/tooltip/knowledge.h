// All that reading and writing the items of one game draws on.
#pragma once

#include "app/io/tooltip/fields.h"
#include "app/io/tooltip/phrasebook.h"
#include "core/sheets/plausible.h"

namespace yunque::paste {

struct Knowledge {
    Knowledge(const GameInfo& info, const Glossary& glossary, std::span<const StockItem> items)
        : game(info), words(glossary), book(info, items), fields(info, glossary),
          plausible(info, items) {}

    Q_DISABLE_COPY_MOVE(Knowledge)

    const GameInfo& game;
    const Glossary& words;
    Phrasebook book;
    Fields fields;
    Plausible plausible;
};

} // namespace yunque::paste
