// A game's words in the current language, and the sentences for what core reports.
#pragma once

#include "core/games/game_info.h"
#include "core/model/flag.h"

#include <QCoreApplication>
#include <QString>

#include <map>
#include <string>
#include <string_view>

namespace yunque {

/// Reads resources/games/<game>/words/. What it has no word for, it gives back as the id.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    /// Knows no game's words, only the general sentences.
    Glossary() = default;
    explicit Glossary(const GameInfo& game);

    bool has(std::string_view kind, std::string_view id) const;
    QString name(std::string_view kind, std::string_view id) const;
    QString tip(std::string_view kind, std::string_view id) const;
    QString stat(std::string_view id) const { return name("stat", id); }

    /// All that the vocabulary calls it in any language, folded for searching.
    QString keywords(std::string_view kind, std::string_view id) const;

    QString text(const Message& message) const;
    QString text(const Problem& problem) const;

    /// The message, after the stat's name if it does not say which it is about.
    QString text(const Flag& flag) const;

    /// A few words for a narrow column: "12 wasted".
    QString brief(const Flag& flag) const;

private:
    struct Entry {
        QString name;
        QString tip;
    };

    const Entry* find(std::string_view kind, std::string_view id) const;
    QString written(const Argument& argument) const;

    std::string m_folder;
    std::map<std::string, Entry> m_entries;
};

} // namespace yunque
