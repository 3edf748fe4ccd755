// The parts of a hit in words, the same for the window and the command line.
#pragma once

#include "app/text/glossary.h"
#include "core/analysis/hit_report.h"

namespace yunque {

struct StepText {
    QString name;
    QString tip;
    QString working;
    QString legend; ///< what the numbers of the working are, where the name does not tell
    QString result;
    QString basis; ///< empty for a step that the game's guide gives
    QString basisTip;
};

class HitText {
    Q_DECLARE_TR_FUNCTIONS(HitText)

public:
    static StepText step(const Glossary& words, const Step& step);

    /// "Plain", "Critical + piercing".
    static QString kind(const Glossary& words, const HitKind& kind);

    /// Its share of the hit; exactly 1 for the only kind.
    static double chanceOf(const HitKind& kind, const Hit& hit);

    /// "Brasa uses Dash on Sombra".
    static QString title(const Glossary& words, const Matchup& matchup);

    /// "Hits 1 to 4, each".
    static QString part(const std::vector<HitSummary>& parts, std::size_t index);

    /// "From behind", "Power: 350".
    static QString situation(const Glossary& words, const SituationKey& key, double value);

    /// All that is not as usual, the roll included.
    static QStringList situation(const GameInfo& game, const Glossary& words,
                                 const Matchup& matchup);

    static QString roll(Roll roll);
    static QString hitsToKill(const KillReport& kill);
};

} // namespace yunque
