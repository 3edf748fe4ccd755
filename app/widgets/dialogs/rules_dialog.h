// Edits a server's own rules, with what they do to the matchup on screen.
#pragma once

#include "app/document/rules_trial.h"
#include "app/document/selection.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace yunque {

class RulesModel;

class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(Selection& selection, Workers& workers, QWidget* parent);

    void accept() override;

    /// Each shows its own failure.
    void loadFrom(const QString& path);
    void saveTo(const QString& path);

private:
    QWidget* makeFilter();
    QWidget* makeButtons();
    void follow();
    QString explanation() const;
    RulesTrial trial() const;
    void showTrial();

    Selection& m_selection;
    RulesModel* m_model;
    QLabel* m_explanation;
    QLabel* m_preview;
    QPushButton* m_apply = nullptr;
    Computed<RulesTrial, RulesTrial::Means> m_trial;
};

} // namespace yunque
