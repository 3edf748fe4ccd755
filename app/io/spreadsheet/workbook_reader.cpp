#include "app/io/spreadsheet/delimited.h"
#include "app/io/spreadsheet/workbook.h"
#include "app/io/spreadsheet/worksheet.h"

#include <QDir>
#include <QXmlStreamReader>

#include <zip.h>

#include <memory>

namespace yunque {
namespace {

constexpr qsizetype mostMegabytes = 64;
constexpr std::size_t mostParts = 10'000;

/// A zip file in memory, which unpacks no more than mostMegabytes in all.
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
    qsizetype m_room = mostMegabytes << 20;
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

/// The parts that the workbook refers to, by the reference's id and by the end of its type.
std::map<QString, QString> partsOf(Archive& archive) {
    std::map<QString, QString> paths;
    for (Attributes& link :
         elementsNamed(archive.part("xl/_rels/workbook.xml.rels"), u"Relationship")) {
        const QString target = link["Target"];
        const QString path =
            target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
        paths[link["Id"]] = path;
        paths['/' + link["Type"].section('/', -1)] = path;
    }
    return paths;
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

tl::expected<Grid, QString> Workbook::read(const QByteArray& bytes,
                                           const GridFile::Fitness& fitness) {
    Archive archive(bytes);
    if (archive.part("mimetype").contains("opendocument")) {
        return tl::unexpected(tr("It is an OpenDocument file. Save it as .xlsx or CSV."));
    }
    std::vector<Attributes> sheets = elementsNamed(archive.part("xl/workbook.xml"), u"sheet");
    std::ranges::stable_partition(sheets, [](const Attributes& sheet) {
        return !sheet.contains("state") || sheet.at("state") == "visible";
    });

    std::map<QString, QString> paths = partsOf(archive);
    const SheetLookups lookups{readSharedStrings(archive.part(paths["/sharedStrings"])),
                               readCellFormats(archive.part(paths["/styles"]))};

    tl::expected<Grid, SheetFault> chosen = tl::unexpected(SheetFault::Damaged);
    std::size_t cells = 0;
    for (Attributes& sheet : sheets) {
        auto grid = readWorksheet(archive.part(paths[sheet["id"]]), lookups);
        cells += grid ? cellsIn(*grid) : 0;
        if (cells > mostCells || (!grid && grid.error() == SheetFault::TooLarge)) {
            chosen = tl::unexpected(SheetFault::TooLarge);
            break;
        }
        const bool fits = grid && fitness(*grid) > 0;
        if (fits || &sheet == &sheets.front()) {
            chosen = std::move(grid);
        }
        if (fits || archive.isTooLarge()) {
            break;
        }
    }

    if (archive.isTooLarge()) {
        return tl::unexpected(tr("It unpacks to more than %1 MB.").arg(mostMegabytes));
    }
    if (!chosen && chosen.error() == SheetFault::TooLarge) {
        return tl::unexpected(tr("It has more than %L1 cells.").arg(mostCells));
    }
    if (archive.isDamaged() || (!chosen && !sheets.empty())) {
        return tl::unexpected(tr("The workbook is damaged or cut short."));
    }
    if (!chosen) {
        return tl::unexpected(tr("It is a zip file, but not an .xlsx workbook."));
    }
    return std::move(*chosen);
}

} // namespace yunque
