#include "models/tables/SheetFiles.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/readers/exports/OwnExports.h"
#include "models/review/ReviewText.h"
#include "models/review/ShownPaths.h"
#include "models/tables/TableText.h"
#include "models/tables/Workbook.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace lockstep {
namespace {

QString escaped(const QString& plain)
{
    // An underscore inside a word is plain text, and run names are full of them.
    static const QRegularExpression markup(R"(([\\`*\[\]<>|~&$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])))");
    // GitHub acts on these even when they are escaped; a word joiner, which takes no room, stops it.
    static const QRegularExpression reference(R"((@(?=\w)|#(?=\d)|:(?=//|[a-z_+-]+:)|\bwww(?=\.)))");
    return printable(plain).replace(markup, R"(\\1)").replace(reference, R"(\1&#8288;)");
}

QString markdownRow(const QStringList& cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

/// With a last column that marks it, if its titles wouldn't show whose file it is.
Sheet recognisable(Sheet sheet)
{
    std::vector<std::string> titles;
    titles.reserve(sheet.columns.size());
    for (const Sheet::Column& column : sheet.columns)
        titles.push_back(column.title.toStdString());
    if (!isOwnHeading(std::vector<std::string_view>(titles.begin(), titles.end()))) {
        sheet.columns.push_back({{}, OwnColumnTitle});
        for (auto& row : sheet.rows)
            row.emplace_back();
    }
    return sheet;
}

std::optional<QString> write(const Sheet& sheet, const QString& path)
{
    const auto format = sheetFormatOf(path);
    if (!format)
        return Tr::tr("its name must end in .csv, .xlsx or .md");
    if (format == SheetFormat::Markdown)
        return writeExport(path, markdownText(sheet).toUtf8());
    if (format == SheetFormat::Xlsx) {
        const QByteArray bytes = workbookBytes(sheet);
        return bytes.isEmpty() ? Tr::tr("the workbook could not be made in the folder for temporary files")
                               : writeExport(path, bytes);
    }
    const QString cause = saveText(separatedText(sheet, u','), path);
    return cause.isEmpty() ? std::nullopt : std::optional(cause);
}

} // namespace

std::optional<SheetFormat> sheetFormatOf(const QString& path)
{
    static const std::map<QString, SheetFormat> formats{
        {"csv", SheetFormat::Csv}, {"xlsx", SheetFormat::Xlsx}, {"md", SheetFormat::Markdown}};
    const auto found = formats.find(QFileInfo(path).suffix().toLower());
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

QString separatedText(const Sheet& sheet, QChar separator)
{
    return tableText(SheetModel(SheetModel::Titles::WithGroup, sheet), separator);
}

Sheet forExport(Sheet sheet, const Evaluation& evaluation)
{
    sheet.footnotes = verdictLines(evaluation) + sheet.footnotes;
    const ShownPaths shown(evaluation.entries, evaluation.skipped);
    const auto shorten = [&](auto&... texts) { ((texts = shown(texts)), ...); };
    for (Sheet::Column& column : sheet.columns)
        shorten(column.group, column.title);
    for (auto& row : sheet.rows) {
        for (Sheet::Entry& entry : row)
            shorten(entry.text, entry.note, entry.copyText);
    }
    std::ranges::for_each(sheet.footnotes, shorten);
    return sheet;
}

QString markdownText(const Sheet& sheet)
{
    QStringList titles;
    QStringList rules;
    for (const Sheet::Column& column : sheet.columns) {
        titles << escaped(column.fullTitle());
        rules << (column.isNumeric ? "---:" : "---");
    }
    QString text = markdownRow(titles) + markdownRow(rules);
    for (const auto& row : sheet.rows) {
        QStringList cells;
        for (const Sheet::Entry& entry : row) {
            const QString cell = escaped(entry.text + ' ' + entry.note).trimmed();
            cells << (entry.isStrong && !cell.isEmpty() ? "**" + cell + "**" : cell);
        }
        text += markdownRow(cells);
    }
    if (!sheet.footnotes.isEmpty())
        text += '\n';
    for (const QString& footnote : sheet.footnotes)
        text += "- " + escaped(footnote) + '\n';
    return text;
}

std::optional<QString> saveSheet(const Sheet& sheet, const QString& path)
{
    const auto cause = write(recognisable(sheet), path);
    if (!cause)
        return {};
    return Tr::tr("%1 can't be written: %2.").arg(printable(QDir::toNativeSeparators(path)), *cause);
}

} // namespace lockstep
