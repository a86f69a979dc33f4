#include "models/document/files/Workbook.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <cmath>

namespace lockstep {
namespace {

class Writer {
public:
    explicit Writer(lxw_workbook* book)
        : m_book(book)
        , m_page(workbook_add_worksheet(book, nullptr))
    {
    }

    bool write(const Table& table)
    {
        if (!m_page || table.columns.size() > LXW_COL_MAX)
            return false;
        const bool hasGroups = std::ranges::any_of(table.columns, [](const auto& c) { return !c.group.isEmpty(); });
        const lxw_row_t titleRow = hasGroups ? 1 : 0;
        const auto columnCount = static_cast<lxw_col_t>(table.columns.size());
        for (lxw_col_t column = 0; column < columnCount; ++column)
            writeColumn(table, column, titleRow);
        auto row = static_cast<lxw_row_t>(titleRow + table.rows.size() + 2);
        for (const QString& footnote : table.footnotes)
            writeText(row++, 0, footnote, nullptr);
        worksheet_freeze_panes(m_page, titleRow + 1, 1);
        return m_isWhole;
    }

private:
    void writeColumn(const Table& table, lxw_col_t column, lxw_row_t titleRow)
    {
        constexpr qsizetype Widest = 60;
        const Table::Column& heading = table.columns[column];
        if (column == 0 || heading.group != table.columns[column - 1].group)
            writeText(0, column, heading.group, formatOf({}, true, false));
        writeText(titleRow, column, heading.title, formatOf({}, true, heading.isNumeric));
        qsizetype width = heading.title.size();
        lxw_row_t row = titleRow;
        for (const auto& entries : table.rows) {
            const Cell& entry = entries[column];
            const QString text = entry.fullText();
            width = std::max(width, text.size());
            if (entry.number && std::isfinite(*entry.number)) {
                lxw_format* format = formatOf(numberPattern(entry.text), entry.isStrong, heading.isNumeric);
                m_isWhole &= worksheet_write_number(m_page, ++row, column, *entry.number, format) == LXW_NO_ERROR;
            } else {
                writeText(++row, column, text, formatOf({}, entry.isStrong, heading.isNumeric));
            }
        }
        worksheet_set_column(m_page, column, column, static_cast<double>(std::min(width, Widest) + 3), nullptr);
    }

    /// Shows the unrounded number as the other formats write it.
    static QString numberPattern(const QString& text)
    {
        static const QRegularExpression fixed(R"(^[-+]?[\d,]+(?:\.(\d+))?(×?)$)");
        const auto match = fixed.match(text);
        if (!match.hasMatch())
            return {};
        const QString decimals = match.hasCaptured(1) ? '.' + QString(match.capturedLength(1), u'0') : QString();
        return "#,##0" + decimals + (match.capturedLength(2) > 0 ? "\"×\"" : "");
    }

    void writeText(lxw_row_t row, lxw_col_t column, const QString& text, lxw_format* format)
    {
        constexpr qsizetype LongestText = 8000;
        if (!text.isEmpty()) {
            const QByteArray bytes = text.left(LongestText).toUtf8();
            m_isWhole &= worksheet_write_string(m_page, row, column, bytes.constData(), format) == LXW_NO_ERROR;
        }
    }

    lxw_format* formatOf(const QString& pattern, bool isBold, bool isRight)
    {
        lxw_format*& format = m_formats[{pattern, isBold, isRight}];
        if (format)
            return format;
        format = workbook_add_format(m_book);
        format_set_align(format, isRight ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
        if (isBold)
            format_set_bold(format);
        if (!pattern.isEmpty())
            format_set_num_format(format, pattern.toUtf8().constData());
        return format;
    }

    lxw_workbook* m_book;
    lxw_worksheet* m_page;
    std::map<std::tuple<QString, bool, bool>, lxw_format*> m_formats;
    bool m_isWhole = true;
};

} // namespace

QByteArray workbookBytes(const Table& table)
{
    // The library writes only to a named file.
    const QTemporaryDir folder;
    QFile file(folder.filePath("table.xlsx"));
    lxw_workbook* book = folder.isValid() ? workbook_new(QFile::encodeName(file.fileName()).constData()) : nullptr;
    if (!book)
        return {};
    const bool isWritten = Writer(book).write(table);
    const bool isClosed = workbook_close(book) == LXW_NO_ERROR;
    return isWritten && isClosed && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace lockstep
