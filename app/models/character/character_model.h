// Who a character is, and its totals as the game shows them. A rival is typed here alone.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

/// A stat's row has the stat's id as its key.
class CharacterModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Own, Shown };

    using PlanModel::PlanModel;

    /// Types a 0 into those of one side's stats that are bonuses; nobody has 0 of the others.
    void fillWithZeros(Side side, const std::vector<StatIndex>& stats);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    std::vector<Row> identityRows() const;
    Cell classField() const;
    std::vector<Row> lineageRows(const ClassInfo& main) const;
    void reshape(Character& edited, const std::string& classId, int level) const;

    /// A typical rival that nobody has touched becomes the typical one of its new class or level.
    bool becomeTypical(Character& edited, const std::string& classId, int level) const;
    void dropLostSkills(Character& edited) const;

    Cell levelField(const QString& what, int current,
                    const std::function<void(Character&, int)>& set) const;
    Cell optionalField(const QString& what, const char* kind, std::string Character::* member,
                       const std::vector<std::string>& ids) const;
    Row switchRow(const QString& key, const QString& text, const QString& tip,
                  bool Character::* member) const;
    Row statsSection(std::vector<Row> rows) const;
    Row statRow(StatIndex index, std::optional<double> shown) const;
    Row unknownStatRow(const std::string& id) const;
    Row addStatRow();

    /// For a rival, what was read off the game stays true when its class or level is corrected.
    void correct(Character& edited, const Document::Edit& edit) const;

    QString m_addedFor;
    std::vector<StatIndex> m_added; ///< rows that stay while they are blank
};

} // namespace yunque
