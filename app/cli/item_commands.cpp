#include "app/cli/item_commands.h"

#include "app/cli/game_options.h"
#include "app/cli/tables.h"
#include "app/io/catalog/catalog_file.h"
#include "app/io/decode.h"
#include "app/io/files.h"
#include "app/io/tooltip/tooltip.h"
#include "app/text/strings.h"

namespace yunque {

ExitStatus ItemCommands::item() {
    const auto game = gameNamed(m_arguments.ruleSet);
    if (!game) {
        return m_console.refuseInput(game.error());
    }
    const auto stock = chosenStock(**game, m_arguments, m_console);
    if (!stock) {
        return m_console.refuseInput(stock.error());
    }

    const Glossary words(**game);
    const Tooltip tooltip(**game, words, *stock);
    const QString& path = m_arguments.files.front();
    const auto pasted = Files::read(path).and_then([&](const QByteArray& bytes) {
        return tooltip.read(decodeText(bytes, m_arguments.encoding));
    });
    if (!pasted) {
        return m_console.refuseInput(Files::cannotOpen(path, pasted.error()));
    }

    for (const PastedItem::Part& part : pasted->parts) {
        if (part.status == PastedItem::Part::Status::Unread) {
            m_console.warn({tr("“%1”: %2").arg(part.text, part.meaning)});
        }
    }
    if (pasted->item.slot.empty()) {
        m_console.warn({tr("The text does not say where the item is worn.")});
    }
    return m_console.answer(m_arguments.json ? qs(Tooltip::json(*pasted))
                                             : tooltip.write(pasted->item).trimmed());
}

ExitStatus ItemCommands::catalog() {
    const auto game = gameNamed(m_arguments.ruleSet);
    if (!game) {
        return m_console.refuseInput(game.error());
    }
    const auto catalog = CatalogFile::read(**game, m_arguments.files.front(), m_arguments.names,
                                           m_arguments.encoding);
    if (!catalog) {
        return m_console.refuseInput(catalog.error());
    }

    m_console.warn(catalog->warnings);
    if (m_arguments.json) {
        return m_console.answer(qs(CatalogFile::json(*catalog)));
    }
    Tables(m_console.out(), Glossary(**game)).print(**game, *catalog);
    m_console.out()
        << tr("Names were read as %1; --encoding chooses another.").arg(catalog->encoding) << '\n';
    return ExitStatus::Done;
}

} // namespace yunque
