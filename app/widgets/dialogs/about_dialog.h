// The program's name, version and licence.
#pragma once

#include <QDialog>

namespace yunque {

class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace yunque
