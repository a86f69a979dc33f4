#pragma once

#include "models/document/Table.h"
#include "models/review/Evaluation.h"

// In every format, text from logs stays text. Any thread may call these.
namespace lockstep {

enum class TableFormat { Csv, Xlsx, Markdown };

/// By the suffix, in either case.
std::optional<TableFormat> tableFormatOf(const QString& path);

/// A line of CSV or TSV. No field is one that a spreadsheet would take for a formula.
QString separatedLine(QStringList fields, QChar separator);
/// Writes all of the text or nothing. Returns the cause of a failure.
[[nodiscard]] std::optional<QString> saveCsv(const QString& text, const QString& path);

/// With unrounded numbers, as CSV or TSV. Footnotes are left out, so that a script can read it.
QString separatedText(const Table& table, QChar separator);
/// With the overall verdict and its reasons ahead of the footnotes, since a table that is exported stands alone, and
/// with paths as a report gives them.
Table forExport(Table table, const Evaluation& evaluation);

/// The sentence that names a file and why it was not written. Nothing without a cause.
std::optional<QString> writeFailure(const QString& path, const std::optional<QString>& cause);
/// Writes the whole file or leaves the path as it was.
/// Returns nothing on success, else a sentence that names the file and the cause.
[[nodiscard]] std::optional<QString> saveTable(const Table& table, const QString& path);

} // namespace lockstep
