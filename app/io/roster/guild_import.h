// Tables, share codes and plans, merged into a plan's characters. See docs/guild-table.md.
#pragma once

#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/import_preview.h"

#include <QDate>

#include "core/model/cancelled.h"
#include <optional>
#include <span>

namespace yunque {

class HeadingIndex;

struct ImportSource {
    QString name;
    QByteArray bytes; ///< pasted text as UTF-8
    QString encoding; ///< of a text file; empty for the usual ones
};

struct ImportHeading {
    enum class State {
        Mapped,
        Ignored,
        Own,       ///< kept as one of the officer's own columns
        Time,      ///< when a form was answered
        Unknown,   ///< as Own, with a warning; left out if it has no heading
        Ambiguous, ///< a problem until it is mapped or ignored
    };

    ImportPlace place;
    QString text;
    QString columnId; ///< empty unless it is Mapped
    State state = State::Unknown;
    QStringList candidates; ///< the column ids that it may mean
    bool guessed = false;   ///< the table has no headings, so `text` is made up
};

class GuildImport {
    Q_DECLARE_TR_FUNCTIONS(GuildImport)

public:
    static constexpr const char* ignore = "ignore";
    static constexpr const char* own = "own";

    /// It copies the plan. The rules and the stock must outlive it.
    GuildImport(const Plan& plan, const RuleSet& rules, const Glossary& words,
                std::span<const StockItem> stock);

    /// Tells tables, share codes and plans apart by content. What is none of them becomes an
    /// unreadable entry.
    void add(const ImportSource& source);

    /// As added, with the encoding that each was read in; a workbook has none.
    const std::vector<ImportSource>& sources() const { return m_sources; }

    /// Reads that source again.
    void setEncoding(std::size_t source, const QString& encoding);

    /// Whether a table's new members get typical figures for its blanks, as they do by default.
    void setFilling(bool fills) { m_fills = fills; }

    /// Those of every table, in order.
    const std::vector<ImportHeading>& headings() const { return m_headings; }

    /// `heading` is a place in headings(), and `columnId` one of columns().all(), `ignore` or
    /// `own`.
    /// The plan remembers this, and a correction.
    void mapHeading(std::size_t heading, const QString& columnId);
    /// Reads `text` in the place of this cell and its like; an empty one leaves them out.
    void correct(const ImportCell& cell, const QString& text);
    /// Answers one of a preview's `teams`.
    void setTeam(std::size_t table, const QString& team) { m_teams[table] = team; }
    void setTeamOfAll(const QString& team) {
        for (std::size_t table = 0; table < m_parts.size(); ++table) {
            setTeam(table, team);
        }
    }
    /// Whether a table of strangers gets a team until setTeam says otherwise. By default it has
    /// none.
    void setSuggestingTeams(bool suggests) { m_suggestsTeams = suggests; }
    void setDay(QDate day) { m_day = day; }

    const MemberColumns& columns() const { return m_columns; }

    /// Once cancelled, it is incomplete.
    ImportPreview preview(QDate today, const Cancelled& cancelled = {}) const;

    /// The rule set that a plan, or the first good share code, names, if this version has it.
    static std::optional<std::string> ruleSetOf(const ImportSource& source);

    /// Whether it holds share codes, a plan, or a table with a name heading.
    static bool looksImportable(const QString& pastedText);

private:
    struct Part;

    /// Returns whether any holds a table.
    bool addSheets(const ImportSource& source, std::vector<GridSheet> sheets);
    void recall(std::span<ImportHeading> headings) const;
    void addPlan(const QString& source, const QString& text);
    void addCodes(const QString& source, const QString& text);
    void addProblem(const QString& source, const QString& message);

    /// Why characters of that rule set cannot join this plan; empty if they can.
    QString whyForeign(const std::string& ruleSetId) const;

    Plan m_plan;
    MemberColumns m_columns;
    std::shared_ptr<const HeadingIndex> m_index;
    bool m_fills = true;
    bool m_suggestsTeams = false;
    std::map<std::size_t, QString> m_teams; ///< by place in m_parts
    QDate m_day;
    std::vector<ImportSource> m_sources;
    std::vector<std::shared_ptr<const Part>> m_parts;
    std::vector<ImportHeading> m_headings;
};

} // namespace yunque
