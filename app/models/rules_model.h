// A draft of a server's rules. Nothing reaches the plan until the dialog takes `changes`.
#pragma once

#include "app/document/document.h"
#include "app/models/row_model.h"
#include "core/games/server_rules.h"

namespace yunque {

/// A rule's row has the rule's path as its key.
class RulesModel : public RowModel {
    Q_OBJECT

public:
    /// What was typed for a rule and is not valid. It changes nothing.
    struct Fault {
        QString typed;
        QString cause;
        std::optional<int> position; ///< in a formula, from 1
    };

    explicit RulesModel(const Document& document);

    const RuleChanges& changes() const { return m_draft.changes; }
    void setChanges(RuleChanges changes);

    /// The rule set with `changes`.
    const std::shared_ptr<const RuleSet>& rules() const { return m_draft.rules; }

    const std::map<std::string, Fault>& faults() const { return m_draft.faults; }

    /// The rule that was last chosen or edited. Null at first.
    const EditableRule* current() const { return m_current; }
    QString nameOf(const EditableRule& rule) const;

    void filter(const QString& search, bool changedOnly);

    int beginTyping() override;
    void endTyping(int run, bool keep) override;

Q_SIGNALS:
    void changed();

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;
    QString subject() const override { return m_search; }

private:
    struct Draft {
        RuleChanges changes;
        std::shared_ptr<const RuleSet> rules;
        std::map<std::string, Fault> faults;
    };

    bool matches(const EditableRule& rule) const;
    Row ruleRow(const EditableRule& rule);
    void type(const EditableRule& rule, const QString& typed);
    void announce();

    const Document& m_document;
    std::vector<EditableRule> m_rules;
    Draft m_draft;
    Draft m_beforeTyping;
    int m_run = 0;
    const EditableRule* m_current = nullptr;
    QString m_search;
    bool m_changedOnly = false;
};

} // namespace yunque
