// Imports item files that a test has written.
#pragma once

#include "app/io/catalog/catalog_file.h"
#include "app/io/files.h"
#include "core/model/find.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <stdexcept>

namespace yunque::test {

class CatalogFixture : public testing::Test {
protected:
    explicit CatalogFixture(const char* ruleSetId) : game(ruleSet(ruleSetId).info()) {}

    QString written(const QString& name, const QByteArray& bytes) const {
        EXPECT_TRUE(Files::write(bytes, folder.filePath(name)));
        return folder.filePath(name);
    }

    tl::expected<Catalog, QString> tryImport(const QByteArray& bytes,
                                             const QByteArray& names = {}) const {
        return CatalogFile::read(game, written("items", bytes),
                                 names.isEmpty() ? QString() : written("names", names));
    }

    /// Throws if it is refused.
    Catalog imported(const QByteArray& bytes, const QByteArray& names = {}) const {
        const auto catalog = tryImport(bytes, names);
        return catalog ? *catalog : throw std::runtime_error(catalog.error().toStdString());
    }

    std::vector<Item> itemsOf(const QByteArray& bytes, const QByteArray& names = {}) const {
        return CatalogFile::items(imported(bytes, names));
    }

    /// Empty if it is not refused.
    std::string causeOf(const QByteArray& bytes, const QByteArray& names = {}) const {
        const auto catalog = tryImport(bytes, names);
        return catalog ? std::string() : catalog.error().toStdString();
    }

    /// Of tests/data/misread/.
    static QByteArray misread(const std::string& name) {
        return QByteArray::fromStdString(readSource("tests/data/misread/" + name));
    }

    static std::string warningsOf(const Catalog& catalog) {
        return catalog.warnings.join('\n').toStdString();
    }

    const GameInfo& game;
    QTemporaryDir folder;
};

} // namespace yunque::test
