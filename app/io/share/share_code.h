// A character with its worn gear as one line of letters and digits. See docs/guild-table.md.
#pragma once

#include "core/model/plan.h"

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

#include <vector>

namespace yunque {

struct Shared {
    std::string ruleSet;
    QString rulesFingerprint;
    Character character; ///< not yet checked against its game
};

class ShareCode {
    Q_DECLARE_TR_FUNCTIONS(ShareCode)

public:
    /// Leaves out the note, the other sets and the rest of the bag.
    static QString write(const Plan& plan, const Character& character);

    /// Each code in the text, in order, or why it cannot be read.
    static std::vector<tl::expected<Shared, QString>> findAll(const QString& text);

    /// Of the plan's server rules, whatever the order of their keys. Empty for none.
    static QString fingerprint(const Plan& plan);

private:
    /// Reads the code at the start of `text`, and takes a good one off it.
    static tl::expected<Shared, QString> take(QStringView& text);
};

} // namespace yunque
