// Imports a server's own item files, and lists those imported.
#pragma once

#include "app/document/catalogs.h"

#include <QDialog>

namespace yunque {

class CatalogDialog : public QDialog {
    Q_OBJECT

public:
    CatalogDialog(const Document& document, Catalogs& catalogs, QWidget* parent);

    /// An item file, and perhaps its names. Shows its own failure.
    void import(QStringList paths);

private:
    const Document& m_document;
    Catalogs& m_catalogs;
};

} // namespace yunque
