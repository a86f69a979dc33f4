#pragma once

#include "widgets/report/Figure.h"

#include <QImage>

// Any thread may call these.
namespace lockstep {

enum class FigureFormat { Png, Pdf, Svg };

inline constexpr int DefaultDpi = 144;

/// By the suffix, in either case.
std::optional<FigureFormat> figureFormatOf(const QString& path);

/// The size of a figure's image.
QSize pixelSize(QSize figureSize, int dpi);
/// Null when the image would be too large.
QImage renderImage(const Figure& figure, int dpi = DefaultDpi);

/// Writes the whole file or leaves the path as it was. `dpi` matters to PNG only.
/// Returns nothing on success, else a sentence that names the file and the cause.
[[nodiscard]] std::optional<QString> saveFigure(const Figure& figure, const QString& path, int dpi = DefaultDpi);

/// As saveFigure(), for a job on a Worker. Once it is stopped it writes nothing, and its result means nothing.
[[nodiscard]] std::optional<QString> makeAndSaveFigure(const FigureMaker& maker, const FigureOptions& options,
                                                       const QString& path, int dpi = DefaultDpi);

} // namespace lockstep
