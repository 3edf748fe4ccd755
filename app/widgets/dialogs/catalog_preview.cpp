#include "app/widgets/dialogs/catalog_preview.h"

#include "app/models/plan_choices.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"

#include <QDir>
#include <QFormLayout>
#include <QPushButton>

namespace yunque {

namespace {

constexpr qsizetype namesShown = 8;

/// Those with letters outside ASCII first, since only they can show a wrong encoding.
QStringList sampleOf(const Catalog& catalog) {
    QStringList names;
    for (const StockItem& item : catalog.items) {
        names << qs(item.name);
    }
    for (const Character& monster : catalog.monsters) {
        names << qs(monster.name);
    }
    std::ranges::stable_partition(
        names, [](const QString& name) { return name.toUtf8().size() != name.size(); });
    return names.mid(0, namesShown);
}

} // namespace

CatalogPreview::CatalogPreview(const GameInfo& game, QString path, QString namesPath,
                               QWidget* parent)
    : QDialog(parent), m_game(game), m_path(std::move(path)), m_namesPath(std::move(namesPath)),
      m_name(new QLineEdit(QFileInfo(m_path).dir().dirName())),
      m_encoding(new ChoiceBox("catalog_encoding", tr("Encoding"))), m_verdict(heading({})),
      m_sample(plainLabel()) {
    setWindowTitle(tr("Import a server's items"));
    m_verdict->setObjectName("catalog_verdict");
    m_verdict->setWordWrap(true);
    m_sample->setObjectName("catalog_sample");
    m_sample->setIndent(3);

    // Every server's file is called the same, so the user names it.
    m_name->setAccessibleName(tr("Server"));
    m_name->selectAll();
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("Server"), m_name);
    form->addRow(QString(), plainLabel(tr("The same name replaces an earlier import."), true));
    form->addRow(tr("Encoding"), m_encoding);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import = import;
    connect(m_name, &QLineEdit::returnPressed, import, &QPushButton::click);
    QWidget* names = card(down({m_verdict, m_sample, nullptr}));
    setDialogLayout(this, {holding(form), names, wired(this, buttons)}, names, {44, 30});
    read({});
}

tl::expected<Catalog, QString> CatalogPreview::catalog() const {
    return m_catalog.map([name = m_name->text().simplified()](Catalog named) {
        // A server's monsters do not replace its items.
        named.name = name.isEmpty()           ? named.name
                     : named.monsters.empty() ? name
                                              : name + "/mob_proto";
        return named;
    });
}

void CatalogPreview::read(const QString& encoding) {
    m_catalog = CatalogFile::read(m_game, m_path, m_namesPath, encoding);
    m_encoding->setChoices(encodingChoices(encoding, m_catalog ? m_catalog->encoding : QString(),
                                           [this](const QString& chosen) {
                                               read(chosen);
                                               return true;
                                           }));
    m_verdict->setText(
        m_catalog && !m_catalog->monsters.empty()
            ? tr("%n monster(s). If these names look wrong, choose another encoding.", nullptr,
                 static_cast<int>(m_catalog->monsters.size()))
        : m_catalog ? tr("%n item(s). If these names look wrong, choose another encoding.", nullptr,
                         static_cast<int>(m_catalog->items.size()))
                    : m_catalog.error());
    m_sample->setText(m_catalog ? sampleOf(*m_catalog).join('\n') : QString());
    m_import->setEnabled(m_catalog.has_value());
}

} // namespace yunque
