// An answer as the window, a chat, a picture and the report all show it. Every text is plain.
#pragma once

#include "core/model/view.h"
#include <QStringList>

namespace yunque {

struct Post {
    struct Column {
        QString heading;
        double width = 0; ///< in ems; 0 shares out the rest
        bool numeric = false;
        QString tip;
    };

    enum class Mood { Plain, Good, Bad, Doubtful, Quiet };

    struct Cell {
        QString text;
        Mood mood = Mood::Plain;
        std::optional<double> bar; ///< from 0 to 1, in the place of text
        QString tip;
    };

    struct Entry {
        CharacterId member;
        std::string classId;
        std::vector<Cell> cells; ///< one for each column; the first has the name
        QString line;            ///< the same for a chat
    };

    /// Members one by one, or named in a sentence.
    struct Part {
        QString title;
        std::vector<Entry> entries;
        QString text;
    };

    struct Point {
        QString day;
        QString figure;
        double value = 0;
    };

    /// A member's progress as a line.
    struct Trend {
        QString title;
        std::vector<Point> points;
    };

    QString title;
    QString summary; ///< the answer in a sentence
    QString note;    ///< how it was measured, and what is assumed
    std::vector<Column> columns;
    std::vector<Part> parts;
    Trend trend;
    QString lack; ///< in the place of all but the title: why there is no answer yet
};

/// Of UTF-16 units, which is how chats count.
inline constexpr qsizetype longestChatMessage = 2000;

/// As messages in a chat's Markdown, cut between lines. No name can mention anyone, or format
/// anything.
QStringList chatMessages(const Post& post);

/// As a section of the report.
QString postHtml(const Post& post);

} // namespace yunque
