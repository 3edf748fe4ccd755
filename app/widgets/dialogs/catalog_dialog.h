// Imports a server's own item files, and lists those imported.
#pragma once

#include "app/document/planner.h"

#include <QDialog>

namespace yunque {

class CatalogDialog : public QDialog {
    Q_OBJECT

public:
    CatalogDialog(Planner& planner, QWidget* parent);

    /// An item file, and perhaps its names. Shows its own failure.
    void import(QStringList paths);

private:
    Planner& m_planner;
};

} // namespace yunque
