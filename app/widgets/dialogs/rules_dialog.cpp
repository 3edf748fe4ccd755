#include "app/widgets/dialogs/rules_dialog.h"

#include "app/io/decode.h"
#include "app/io/files.h"
#include "app/models/rules_model.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/file_dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"
#include "core/model/find.h"

#include "app/text/fight_text.h"
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace yunque {
namespace {

constexpr const char* suffix = "yunque-rules";

/// The text, with the character at `position` marked.
QString pointedAt(const QString& text, int position) {
    const QString culprit = text.mid(position - 1, 1).trimmed();
    return QString("<pre style='white-space:pre-wrap; margin:4px 0'>%1<span style='background:%2; "
                   "color:%3'>%4</span>%5</pre>")
        .arg(text.left(position - 1).toHtmlEscaped(), theme().bad.name(), theme().card.name(),
             culprit.isEmpty() ? "&nbsp;" : culprit.toHtmlEscaped(),
             text.mid(position).toHtmlEscaped());
}

} // namespace

RulesDialog::RulesDialog(Selection& selection, Workers& workers, QWidget* parent)
    : QDialog(parent), m_selection(selection), m_model(new RulesModel(selection.document())),
      m_explanation(new QLabel), m_preview(plainLabel()),
      m_trial(workers, Priority::Main, [this] { return trial(); }, RulesTrial::run) {
    setWindowTitle(tr("The server's rules"));
    auto* view = new RowView(m_model, tr("Rules"), {27, 0, 2.2});
    view->setObjectName("rules");
    view->setHeaderHidden(false);
    view->setForm(true);

    m_explanation->setObjectName("rule_explanation");
    m_explanation->setTextFormat(Qt::RichText);
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_preview->setObjectName("rule_preview");
    m_preview->setFont(scaled(font(), 1.1, true));
    m_preview->setWordWrap(true);

    QWidget* list = card(down({view}), 6);
    setDialogLayout(this,
                    {makeFilter(), list, m_explanation, card(down({m_preview}), 10), makeButtons()},
                    list, {78, 56});
    connect(&m_trial, &Computation::answered, this, &RulesDialog::showTrial);
    shows(m_preview, {&m_trial});
    connect(m_model, &RulesModel::changed, this, &RulesDialog::follow);

    const Plan& plan = selection.document().plan();
    const Result<void> read =
        attempt([&] { m_model->setChanges(readServerRules(plan.ruleSet, plan.serverRules)); });
    follow();
    if (!read) {
        m_explanation->setText(
            tr("The rules in the plan cannot be used, and applying these replaces them. %1")
                .arg(selection.words().text(read.error()))
                .toHtmlEscaped());
    }
}

void RulesDialog::accept() {
    Document& document = m_selection.document();
    const QObject listener;
    connect(&document, &Document::refused, &listener,
            [this](const QString& why) { showError(this, why); });
    if (m_model->faults().empty() &&
        document.setServerRules(writeServerRules(document.game().id, m_model->changes()))) {
        QDialog::accept();
    }
}

void RulesDialog::loadFrom(const QString& path) {
    const auto loaded = Files::read(path).and_then([this](const QByteArray& bytes) {
        return attempt([&] {
                   m_model->setChanges(
                       readRulesFile(m_selection.game().id, decodeText(bytes).toStdString()));
               })
            .map_error(
                [this](const Problem& problem) { return m_selection.words().text(problem); });
    });
    if (loaded) {
        findChild<QCheckBox*>()->setChecked(true);
    } else {
        showError(this, Files::cannotOpen(path, loaded.error()));
    }
}

void RulesDialog::saveTo(const QString& path) {
    const std::string text = writeRulesFile(m_selection.game().id, m_model->changes());
    if (const auto saved = Files::exportTo(QByteArray::fromStdString(text), path); !saved) {
        showError(this, saved.error());
    }
}

QWidget* RulesDialog::makeFilter() {
    QLineEdit* search = searchField("rule_search", tr("Search the rules"));
    auto* changedOnly = new QCheckBox(tr("Only what &differs"));
    const auto filter = [this, search, changedOnly] {
        m_model->filter(search->text(), changedOnly->isChecked());
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(changedOnly, &QCheckBox::toggled, this, filter);
    return holding(across({search, changedOnly}));
}

QWidget* RulesDialog::makeButtons() {
    const QString filter = tr("Server rules (*.%1)").arg(suffix);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto add = [&](const QString& text, const auto& work) {
        connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                work);
    };
    add(tr("&Load from a file…"), [this, filter] {
        const QString path = FileDialogs::open(this, tr("Load a server's rules"), filter);
        if (!path.isEmpty()) {
            loadFrom(path);
        }
    });
    add(tr("&Save to a file…"), [this, filter] {
        if (const QString path =
                FileDialogs::save(this, tr("Save the server's rules"), tr("rules"), suffix, filter);
            !path.isEmpty()) {
            saveTo(path);
        }
    });
    add(tr("&Back to the built-in rules"), [this] { m_model->setChanges({}); });

    m_apply = buttons->addButton(tr("&Apply to this plan"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("apply");
    return wired(this, buttons);
}

void RulesDialog::follow() {
    m_apply->setEnabled(m_model->faults().empty());
    m_explanation->setText(explanation());
    m_trial.update();
}

QString RulesDialog::explanation() const {
    const EditableRule* rule = m_model->current();
    const auto& faults = m_model->faults();
    if (!faults.empty()) {
        const RulesModel::Fault fault =
            valueOr(faults, rule == nullptr ? std::string() : rule->path, faults.begin()->second);
        return QString("<b style='color:%1'>%2</b>")
                   .arg(theme().bad.name(), fault.cause.toHtmlEscaped()) +
               (fault.position ? pointedAt(fault.typed, *fault.position) : QString());
    }
    if (rule != nullptr && rule->isFormula()) {
        return m_selection.words().name("hint", "formulas").toHtmlEscaped();
    }
    return tr("Changes from the built-in rules: %1. They are saved in the plan, and apply to all "
              "its characters.")
        .arg(m_model->changes().size());
}

RulesTrial RulesDialog::trial() const {
    // A skill's own rule is tried with that skill.
    MatchupRequest request = m_selection.hitInput().request;
    if (const EditableRule* rule = m_model->current();
        rule != nullptr && rule->names.front().kind == "attack") {
        request.attack = rule->names.front().id;
    }
    return {{m_selection.document().plan(), request}, m_model->rules()};
}

void RulesDialog::showTrial() {
    const Glossary& words = m_selection.words();
    if (const RulesTrial::Means* means = m_trial.value()) {
        m_preview->setText(HitText::title(words, means->matchup) + '\n' +
                           tr("Mean damage: %1 with the built-in rules, %2 with these.")
                               .arg(formatNumber(means->builtIn), formatNumber(means->changed)) +
                           (means->changedFight
                                ? '\n' + tr("%1 in a whole fight: %2 built in, %3 with these.")
                                             .arg(FightText::damageRate(m_selection.game()),
                                                  formatNumber(*means->builtInFight),
                                                  formatNumber(*means->changedFight))
                                : QString()));
    } else if (const Problem* problem = m_trial.problem()) {
        m_preview->setText(words.text(*problem));
    }
}

} // namespace yunque
