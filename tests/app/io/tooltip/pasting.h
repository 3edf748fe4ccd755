// Pastes a text in one of the games, and tells what it gave.
#pragma once

#include "app/io/tooltip/tooltip.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/games/rule_set.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <gmock/gmock.h>

namespace yunque::test {

class Pasting : public testing::Test {
protected:
    explicit Pasting(const char* id) : game(ruleSet(id).info()) { language.use("en"); }

    PastedItem paste(const QString& text, const std::string& slot = {}) const {
        return reader().read(text, slot).value_or(PastedItem{.parts = {{.text = "refused"}}});
    }

    /// Of tests/data/misread/.
    static QString misread(const std::string& name) {
        return qs(readSource("tests/data/misread/" + name + ".txt"));
    }

    std::string refusal(const QString& text) const {
        const auto pasted = reader().read(text);
        return pasted ? std::string() : pasted.error().toStdString();
    }

    /// "hp 2000, rare:str 5, stone_hp 300, ?what was not read".
    static std::string linesOf(const PastedItem& pasted) {
        QStringList texts;
        for (const Line& line : pasted.item.bonuses) {
            const std::string plain = line.kind.empty() ? line.stat : line.kind + ':' + line.stat;
            texts << qs(line.source.empty() ? plain : line.source) + ' ' +
                         QString::number(line.value);
        }
        for (const QString& text : pasted.unread()) {
            texts << '?' + text;
        }
        return texts.join(", ").toStdString();
    }

    std::string lines(const QString& text, const std::string& slot = {}) const {
        return linesOf(paste(text, slot));
    }

    Language language;
    const GameInfo& game;
    std::vector<StockItem> stock;

    const Tooltip& reader() const {
        if (!m_reader) {
            m_words = Glossary(game);
            m_reader.emplace(game, m_words, stock);
        }
        return *m_reader;
    }

private:
    mutable Glossary m_words;
    mutable std::optional<Tooltip> m_reader;
};

struct Metin2Paste : Pasting {
    Metin2Paste() : Pasting("metin2-paraiso") {
        stock = {{.name = "Collar de Prueba",
                  .slot = "necklace",
                  .levels = {{"1", {{"critical", 5}}}, {"2", {{"critical", 10}}}}}};
    }
};

struct MuPaste : Pasting {
    MuPaste() : Pasting("mu-jewel") {}
};

struct Pso2Paste : Pasting {
    Pso2Paste() : Pasting("pso2-early") {}
};

} // namespace yunque::test
