#include "app/widgets/dialogs/about_dialog.h"

#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

namespace yunque {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Yunque"));
    QLabel* name = plainLabel("Yunque " YUNQUE_VERSION);
    name->setFont(scaled(font(), 1.8, true));
    QLabel* what = plainLabel(tr("A build planner that computes damage exactly as the game does."));
    QLabel* terms = plainLabel(tr("Free software under the GNU GPL, version 3, made with Qt %1. It "
                                  "is not affiliated with any game's makers.")
                                   .arg(qVersion()),
                               true);
    what->setWordWrap(true);
    terms->setWordWrap(true);

    QWidget* main =
        holding(down({holding(across({iconLabel("anvil", Tone::Accent, 44), name, nullptr})), what,
                      terms, nullptr}));
    setDialogLayout(this, {main, wired(this, new QDialogButtonBox(QDialogButtonBox::Close))}, main,
                    {36, 17});
}

} // namespace yunque
