#include "models/document/files/TableFiles.h"

#include "models/document/files/Markdown.h"
#include "models/document/files/Workbook.h"
#include "models/readers/exports/ExportGuard.h"
#include "models/readers/formats/other/OwnExports.h"
#include "models/review/ReviewText.h"
#include "models/review/ShownPaths.h"
#include "models/run/Ranges.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <QDir>

#include <cmath>

namespace lockstep {
namespace {

bool looksLikeFormula(const QString& text)
{
    const QStringView start = QStringView(text).trimmed();
    if (start.isEmpty() || !QStringView(u"=+-@＝＋－＠").contains(start.front()))
        return false;
    bool isNumber = false;
    return !std::isfinite(start.toDouble(&isNumber)) || !isNumber;
}

QString field(QString text, QChar separator)
{
    for (const char16_t control : {u'\t', u'\r', u'\n'})
        text.replace(control, u' ');
    if (looksLikeFormula(text))
        text.prepend('\'');
    // Spreadsheets may split at a comma or a semicolon whatever the separator.
    if (text.contains(separator) || text.contains('"') || text.contains(',') || text.contains(';'))
        return '"' + text.replace("\"", "\"\"") + '"';
    return text;
}

/// With a last column that marks it, if its titles wouldn't show whose file it is.
Table recognisable(Table table)
{
    const auto titles = mapped(table.columns, [](const Table::Column& column) { return column.title.toStdString(); });
    if (!isOwnHeading(std::vector<std::string_view>(titles.begin(), titles.end()))) {
        table.columns.push_back({"own", OwnColumnTitle});
        for (auto& row : table.rows)
            row.emplace_back();
    }
    return table;
}

std::optional<QString> write(const Table& table, const QString& path)
{
    const auto format = tableFormatOf(path);
    if (!format)
        return Tr::tr("its name must end in .csv, .xlsx or .md");
    if (format == TableFormat::Markdown)
        return writeExport(path, markdownText(table).toUtf8());
    if (format == TableFormat::Xlsx) {
        const QByteArray bytes = workbookBytes(table);
        return bytes.isEmpty() ? Tr::tr("the workbook could not be made in the folder for temporary files")
                               : writeExport(path, bytes);
    }
    return saveCsv(separatedText(table, u','), path);
}

} // namespace

std::optional<TableFormat> tableFormatOf(const QString& path)
{
    static const std::map<QString, TableFormat> formats{
        {"csv", TableFormat::Csv}, {"xlsx", TableFormat::Xlsx}, {"md", TableFormat::Markdown}};
    const auto found = formats.find(QFileInfo(path).suffix().toLower());
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

QString separatedLine(QStringList fields, QChar separator)
{
    for (QString& each : fields)
        each = field(each, separator);
    return fields.join(separator) + '\n';
}

QString separatedText(const Table& table, QChar separator)
{
    QStringList fields;
    for (const Table::Column& column : table.columns)
        fields << column.fullTitle();
    QString text = separatedLine(fields, separator);
    for (const Table::Row& row : table.rows) {
        std::ranges::transform(row, fields.begin(), &Cell::rawText);
        text += separatedLine(fields, separator);
    }
    return text;
}

std::optional<QString> saveCsv(const QString& text, const QString& path)
{
    // Without the byte order mark, Excel reads UTF-8 in the local code page.
    return writeExport(path, QByteArray("\xEF\xBB\xBF" + text.toUtf8()));
}

Table forExport(Table table, const Evaluation& evaluation)
{
    table.footnotes = verdictLines(evaluation) + table.footnotes;
    table.filterTexts(ShownPaths(evaluation.entries, evaluation.skipped));
    return table;
}

std::optional<QString> saveTable(const Table& table, const QString& path)
{
    return writeFailure(path, write(recognisable(table), path));
}

std::optional<QString> writeFailure(const QString& path, const std::optional<QString>& cause)
{
    if (!cause)
        return {};
    return Tr::tr("%1 can't be written: %2.").arg(printable(QDir::toNativeSeparators(path)), *cause);
}

} // namespace lockstep
