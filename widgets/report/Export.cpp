#include "widgets/report/Export.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"
#include "widgets/report/PdfText.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace lockstep {
namespace {

constexpr qint64 MostPixels = 150'000'000;
/// The most that Qt's raster engine can draw on.
constexpr int LongestSide = 32'000;
constexpr double InchesPerMetre = 39.3701;
constexpr double PointsPerInch = 72;

bool paintOn(QPaintDevice& device, const Figure& figure, double scale)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.scale(scale, scale);
    figure.paint(painter);
    return painter.end();
}

bool writePng(const QImage& image, QIODevice& device)
{
    QImageWriter writer(&device, "png");
    // Flat colours pack nearly as well at zlib's fastest, and in a fraction of the time.
    writer.setCompression(15);
    return writer.write(image);
}

bool writePdf(const Figure& figure, QBuffer& buffer)
{
    QPdfWriter writer(&buffer);
    writer.setTitle(figure.title());
    writer.setCreator(QStringLiteral("Lockstep"));
    writer.setResolution(FigureUnitsPerInch);
    const QSizeF points = QSizeF(figure.size()) * PointsPerInch / FigureUnitsPerInch;
    writer.setPageSize(QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    if (!paintOn(writer, figure, 1))
        return false;
    restoreIdeographs(buffer.buffer());
    return true;
}

bool writeSvg(const Figure& figure, QIODevice& device)
{
    QSvgGenerator generator;
    generator.setOutputDevice(&device);
    // Qt before 6.5 writes the title as it is.
    generator.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? figure.title().toHtmlEscaped() : figure.title());
    generator.setDescription(QStringLiteral("Made with Lockstep"));
    generator.setResolution(FigureUnitsPerInch);
    generator.setSize(figure.size());
    generator.setViewBox(QRect({}, figure.size()));
    return paintOn(generator, figure, 1);
}

/// Returns the cause of a failure.
std::optional<QString> encode(const Figure& figure, FigureFormat format, int dpi, QBuffer& device)
{
    bool written = false;
    if (format == FigureFormat::Png) {
        const QImage image = renderImage(figure, dpi);
        if (image.isNull()) {
            const QSize size = pixelSize(figure.size(), dpi);
            return Tr::tr("an image of %1 × %2 pixels can't be made; choose another size or DPI, or PDF")
                .arg(size.width())
                .arg(size.height());
        }
        written = writePng(image, device);
    } else {
        written = format == FigureFormat::Pdf ? writePdf(figure, device) : writeSvg(figure, device);
    }
    return written ? std::nullopt : std::optional(Tr::tr("the figure could not be encoded"));
}

} // namespace

std::optional<FigureFormat> figureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"png")
        return FigureFormat::Png;
    if (suffix == u"pdf")
        return FigureFormat::Pdf;
    return suffix == u"svg" ? std::optional(FigureFormat::Svg) : std::nullopt;
}

QSize pixelSize(QSize figureSize, int dpi)
{
    return figureSize * (1.0 * dpi / FigureUnitsPerInch);
}

QImage renderImage(const Figure& figure, int dpi)
{
    const QSize size = pixelSize(figure.size(), dpi);
    if (size.isEmpty() || qint64{size.width()} * size.height() > MostPixels
        || std::max(size.width(), size.height()) > LongestSide)
        return {};
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    if (image.isNull() || !paintOn(image, figure, 1.0 * dpi / FigureUnitsPerInch))
        return {};
    image.setDotsPerMeterX(qRound(dpi * InchesPerMetre));
    image.setDotsPerMeterY(qRound(dpi * InchesPerMetre));
    return image;
}

std::optional<QString> saveFigure(const Figure& figure, const QString& path, int dpi)
{
    // Qt's PDF and SVG writers don't report a failed write, so they write to memory.
    QBuffer encoded;
    encoded.open(QIODevice::WriteOnly);
    const auto format = figureFormatOf(path);
    auto cause = format ? encode(figure, *format, dpi, encoded) : Tr::tr("its name must end in .png, .pdf or .svg");
    if (!cause)
        cause = writeExport(path, encoded.data());
    if (!cause)
        return std::nullopt;
    return Tr::tr("%1 can't be written: %2.").arg(printable(QDir::toNativeSeparators(path)), *cause);
}

std::optional<QString> makeAndSaveFigure(const FigureMaker& maker, const FigureOptions& options, const QString& path,
                                         int dpi)
{
    const Figure figure = maker(options);
    return options.stop.stop_requested() ? std::nullopt : saveFigure(figure, path, dpi);
}

} // namespace lockstep
