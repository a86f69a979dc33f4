#pragma once

#include "models/review/Evaluation.h"
#include "models/tables/Sheet.h"

// In every format, text from logs stays text. Any thread may call these.
namespace lockstep {

enum class SheetFormat { Csv, Xlsx, Markdown };

/// By the suffix, in either case.
std::optional<SheetFormat> sheetFormatOf(const QString& path);

/// With unrounded numbers, as CSV or TSV. Footnotes are left out, so that a script can read it.
QString separatedText(const Sheet& sheet, QChar separator);
/// With the overall verdict and its reasons ahead of the footnotes, since a table that is exported stands alone, and
/// with paths as a report gives them.
Sheet forExport(Sheet sheet, const Evaluation& evaluation);

/// A GitHub table, with the footnotes under it.
QString markdownText(const Sheet& sheet);

/// Writes the whole file or leaves the path as it was.
/// Returns nothing on success, else a sentence that names the file and the cause.
[[nodiscard]] std::optional<QString> saveSheet(const Sheet& sheet, const QString& path);

} // namespace lockstep
