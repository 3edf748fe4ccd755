#include "app/io/spreadsheet/delimited.h"
#include "app/io/spreadsheet/workbook.h"
#include "app/io/spreadsheet/worksheet.h"
#include "core/model/find.h"

#include <QDir>
#include <QXmlStreamReader>

#include <zip.h>

#include <map>
#include <memory>
#include <utility>

namespace yunque {
namespace {

constexpr qsizetype mostUnpackedMegabytes = 64;
constexpr std::size_t mostParts = 10'000;

/// A zip file in memory, which unpacks no more than mostUnpackedMegabytes in all.
class Archive {
public:
    explicit Archive(const QByteArray& bytes) {
        zip_source_t* source = zip_source_buffer_create(
            bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
        m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!m_zip) {
            zip_source_free(source);
            m_damaged = true;
        }
    }

    bool isDamaged() const { return m_damaged; }
    bool isTooLarge() const { return m_room < 0; }

    /// Empty for a missing part.
    QByteArray part(const QString& path) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            m_zip ? zip_fopen(m_zip.get(), path.toUtf8().constData(), ZIP_FL_NOCASE) : nullptr,
            zip_fclose);
        QByteArray bytes;
        QByteArray block(qsizetype{1} << 16, Qt::Uninitialized);
        while (file && !isTooLarge()) {
            const zip_int64_t size =
                zip_fread(file.get(), block.data(), static_cast<zip_uint64_t>(block.size()));
            if (size <= 0) {
                m_damaged = m_damaged || size < 0;
                return bytes;
            }
            m_room -= size;
            bytes.append(block.constData(), size);
        }
        return {};
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
    qsizetype m_room = mostUnpackedMegabytes << 20;
    bool m_damaged = false;
};

using Attributes = std::map<QString, QString>;

/// Of each element with that name, by their names without a prefix.
std::vector<Attributes> elementsNamed(const QByteArray& part, QStringView name) {
    std::vector<Attributes> elements;
    QXmlStreamReader xml(part);
    while (!xml.atEnd() && elements.size() < mostParts) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == name) {
            Attributes& attributes = elements.emplace_back();
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                attributes[attribute.name().toString()] = attribute.value().toString();
            }
        }
    }
    return elements;
}

struct Relationship {
    QString id;
    QString type; ///< the last word of its address: "worksheet"
    QString path;
};

/// Those of a part, or with an empty path of the package itself.
std::vector<Relationship> relationshipsOf(Archive& archive, const QString& part) {
    const QString folder = part.first(part.lastIndexOf('/') + 1);
    const QString file = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    std::vector<Relationship> links;
    for (Attributes& link : elementsNamed(archive.part(file), u"Relationship")) {
        const QString target = link["Target"].replace('\\', '/');
        links.push_back(
            {link["Id"], link["Type"].section('/', -1),
             QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)});
    }
    return links;
}

QString pathOfType(const std::vector<Relationship>& links, const QString& type) {
    const Relationship* link = findBy(links, &Relationship::type, type);
    return link == nullptr ? QString() : link->path;
}

/// As the limit counts them: with the empty ones, and one more for each row.
std::size_t cellsIn(const Grid& grid) {
    std::size_t cells = grid.size();
    for (const std::vector<GridCell>& row : grid) {
        cells += row.size();
    }
    return cells;
}

} // namespace

tl::expected<std::vector<GridSheet>, QString> Workbook::read(const QByteArray& bytes) {
    Archive archive(bytes);
    if (archive.part("mimetype").contains("opendocument")) {
        return tl::unexpected(tr("It is an OpenDocument file. Save it as .xlsx or CSV."));
    }
    const QString book = pathOfType(relationshipsOf(archive, {}), "officeDocument");
    const std::vector<Relationship> links = relationshipsOf(archive, book);
    const SheetLookups lookups{readSharedStrings(archive.part(pathOfType(links, "sharedStrings"))),
                               readCellFormats(archive.part(pathOfType(links, "styles")))};

    std::vector<GridSheet> sheets;
    std::optional<SheetFault> fault;
    std::size_t cells = 0;
    for (Attributes& entry : elementsNamed(archive.part(book), u"sheet")) {
        const Relationship* link = findBy(links, &Relationship::id, entry["id"]);
        if (link != nullptr && link->type != "worksheet") {
            continue; // a chart, or a sheet of macros
        }
        auto sheet = readWorksheet(archive.part(link == nullptr ? QString() : link->path), lookups);
        cells += sheet ? cellsIn(sheet->grid) + sheet->merged.size() : 0;
        if (!sheet || cells > mostCells) {
            fault = sheet ? SheetFault::TooLarge : sheet.error();
            break;
        }
        sheet->name = entry["name"];
        sheet->hidden = !entry["state"].isEmpty() && entry["state"] != "visible";
        sheets.push_back(std::move(*sheet));
    }

    if (archive.isTooLarge()) {
        return tl::unexpected(tr("It unpacks to more than %1 MB.").arg(mostUnpackedMegabytes));
    }
    if (fault == SheetFault::TooLarge) {
        return tl::unexpected(tr("It has more than %L1 cells.").arg(mostCells));
    }
    if (archive.isDamaged() || fault) {
        return tl::unexpected(tr("The workbook is damaged or cut short."));
    }
    if (sheets.empty()) {
        return tl::unexpected(tr("It is a zip file, but not an .xlsx workbook."));
    }
    return sheets;
}

} // namespace yunque
