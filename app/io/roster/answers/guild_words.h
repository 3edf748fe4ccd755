// The words that the officer's answers share.
#pragma once

#include "app/io/roster/answers/post.h"
#include "app/io/roster/cells/table_words.h"
#include "app/text/glossary.h"
#include "core/analysis/ranking.h"

namespace yunque {

class GuildWords {
    Q_DECLARE_TR_FUNCTIONS(GuildWords)

public:
    /// Both must outlive it.
    GuildWords(const GameInfo& info, const Glossary& words)
        : game(info), glossary(words), m_table(info.folder) {}

    /// "Sura black magic 104". An assumed branch is left out.
    QString who(const Character& member) const;
    /// "Name (Sura black magic 104)".
    QString introduce(const Character& member) const;
    /// With its name and `who` as its first cells, and `says` after them in its line.
    Post::Entry entry(const Character& member, std::vector<Post::Cell> cells,
                      const QString& says) const;
    /// Those of an entry's first cells, and then `others`.
    static std::vector<Post::Column> columns(const std::vector<Post::Column>& others);
    /// `question`, and the team if there is one.
    static QString title(const QString& question, const std::string& team);

    QString scoreName() const;
    QString score(double value) const;
    /// What is measured, and against whom.
    QString method(const Yardstick& yardstick, const std::string& team) const;

    /// A stat as the roster heads it, or a requirement's level.
    QString figureName(const std::string& stat) const;
    QString figure(const std::string& stat, double value) const;
    static QString day(const std::string& date);

    const GameInfo& game;
    const Glossary& glossary;

private:
    TableWords m_table;
};

} // namespace yunque
