// A catalogue to and from the JSON in which it is kept. Every later release reads format 1.
#pragma once

#include "app/io/catalog/catalog_file.h"

namespace yunque {

/// A failure is the cause alone.
tl::expected<Catalog, QString> readStoredCatalog(const QByteArray& bytes);

QByteArray writeStoredCatalog(const Catalog& catalog);

} // namespace yunque
