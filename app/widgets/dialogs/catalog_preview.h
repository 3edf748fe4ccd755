// Shows what a server's item file was read as, before it is kept, and takes another encoding.
#pragma once

#include "app/io/catalog/catalog_file.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace yunque {

class ChoiceBox;

class CatalogPreview : public QDialog {
    Q_OBJECT

public:
    CatalogPreview(const GameInfo& game, QString path, QString namesPath, QWidget* parent);

    /// Under the name that the user gave it, or why it cannot be read.
    tl::expected<Catalog, QString> catalog() const;

private:
    void read(const QString& encoding);

    const GameInfo& m_game;
    QString m_path;
    QString m_namesPath;
    tl::expected<Catalog, QString> m_catalog;
    QLineEdit* m_name;
    ChoiceBox* m_encoding;
    QLabel* m_verdict;
    QLabel* m_sample;
    QWidget* m_import = nullptr;
};

} // namespace yunque
