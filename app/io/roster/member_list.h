// A plan's characters, with the look-ups that tell who an imported member is.
#pragma once

#include "core/model/plan.h"

#include <QCoreApplication>
#include <QMultiHash>

#include <tl/expected.hpp>

#include <cstddef>

namespace yunque {

/// What a row, a code or a plan says of who a member is. Any part may be empty.
struct Identity {
    QString id;
    QString name;
    QString team;
};

/// A column that numbers the rows is often headed "Id", and another guild's has the same numbers.
bool isRowNumber(const QString& id);

/// Without case, accents or spare spaces.
QString nameKey(const QString& name);
/// The key under which a plan remembers what a heading or a cell means.
QString rememberedAs(const QString& text);

/// Whether it looks like one of the officer's own: no rival, and known by more than its class.
bool looksLikeOurs(const Character& character);

class MemberList {
    Q_DECLARE_TR_FUNCTIONS(MemberList)

public:
    explicit MemberList(std::vector<Character> characters);

    const std::vector<Character>& all() const { return m_characters; }

    /// By id, else by name and team. Nothing for a new member; a failure if it could be several.
    tl::expected<std::optional<std::size_t>, QString> find(const Identity& who) const;

    bool hasId(const QString& id) const { return m_byId.contains(id); }

    /// Whether a member other than `but` has that name, in any spelling.
    bool isTaken(const QString& name, std::optional<std::size_t> but = {}) const;

    /// The name itself, or else with the team or a number after it.
    QString freeName(const Identity& who) const;

    /// Adds it if there is no place. Returns its place.
    std::size_t put(std::optional<std::size_t> place, Character character);

private:
    std::vector<std::size_t> named(const QString& name, const QString& team) const;

    std::vector<Character> m_characters;
    QMultiHash<QString, std::size_t> m_byId;
    QMultiHash<QString, std::size_t> m_byName;
};

} // namespace yunque
