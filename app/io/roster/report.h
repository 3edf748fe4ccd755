// The officer's answers, the roster, the heat map and the flags as one HTML page that needs no
// other file.
#pragma once

#include "app/io/roster/answers/post.h"
#include "app/io/spreadsheet/grid.h"
#include "app/text/glossary.h"
#include "app/text/heat_map.h"

namespace yunque {

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// Past this many a side, a heat map is neither put in a report nor saved as a picture.
    static constexpr int largestMap = 200;

    struct Contents {
        QString title;
        QString subtitle; ///< which attack and rival the figures are for
        Grid roster;      ///< with its headings
        HeatMap map;
        std::vector<Post> answers;
    };

    static QByteArray html(const Plan& plan, const RuleSet& rules, const Glossary& words,
                           const Contents& contents);

    struct Fault {
        QString subject; ///< the stat or the item that it is about; else the whole sentence
        QString text;
    };

    /// What a character wastes or may not have, the gravest first.
    static std::vector<Fault> faults(const RuleSet& rules, const Glossary& words,
                                     const Character& character);

private:
    static QString heatTables(const HeatMap& map);
    static QString flagList(const Plan& plan, const RuleSet& rules, const Glossary& words);
};

} // namespace yunque
