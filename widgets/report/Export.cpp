#include "widgets/report/Export.h"

#include "models/document/files/TableFiles.h"
#include "models/readers/exports/ExportGuard.h"
#include "models/text/Tr.h"
#include "widgets/report/Pdf.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPainter>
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

// These are empty on failure. Qt's SVG writer doesn't report a failed write, so they all write to memory.
QByteArray pngBytes(const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    // Flat colours pack nearly as well at zlib's fastest, and in a fraction of the time.
    writer.setCompression(15);
    return writer.write(image) ? buffer.data() : QByteArray();
}

QByteArray onePagePdf(const Figure& figure)
{
    const QSizeF points = QSizeF(figure.size()) * PointsPerInch / FigureUnitsPerInch;
    const QPageSize size(points, QPageSize::Point, {}, QPageSize::ExactMatch);
    return pdfBytes(figure.title(), size, [&](QPainter& painter, QPdfWriter&) {
        figure.paint(painter);
        return true;
    });
}

QByteArray svgBytes(const Figure& figure)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    // Qt before 6.5 writes the title as it is.
    generator.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? figure.title().toHtmlEscaped() : figure.title());
    generator.setDescription(QStringLiteral("Made with Lockstep"));
    generator.setResolution(FigureUnitsPerInch);
    generator.setSize(figure.size());
    generator.setViewBox(QRect({}, figure.size()));
    return paintOn(generator, figure, 1) ? buffer.data() : QByteArray();
}

/// Returns the cause of a failure.
std::optional<QString> writeFigure(const Figure& figure, const QString& path, int dpi)
{
    const auto format = figureFormatOf(path);
    if (!format)
        return Tr::tr("its name must end in .png, .pdf or .svg");
    QByteArray bytes;
    if (format != FigureFormat::Png) {
        bytes = format == FigureFormat::Pdf ? onePagePdf(figure) : svgBytes(figure);
    } else if (const QImage image = renderImage(figure, dpi); !image.isNull()) {
        bytes = pngBytes(image);
    } else {
        const QSize size = pixelSize(figure.size(), dpi);
        return Tr::tr("an image of %1 × %2 pixels can't be made; choose another size or DPI, or PDF")
            .arg(size.width())
            .arg(size.height());
    }
    return bytes.isEmpty() ? Tr::tr("the figure could not be encoded") : writeExport(path, bytes);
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
    return writeFailure(path, writeFigure(figure, path, dpi));
}

std::optional<QString> makeAndSaveFigure(const FigureMaker& maker, const FigureOptions& options, const QString& path,
                                         int dpi)
{
    const Figure figure = maker(options);
    return options.stop.stop_requested() ? std::nullopt : saveFigure(figure, path, dpi);
}

} // namespace lockstep
