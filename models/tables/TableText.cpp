#include "models/tables/TableText.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/tables/Cell.h"

#include <numeric>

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

void fillIfEmpty(std::vector<int>& sections, int count)
{
    if (!sections.empty())
        return;
    sections.resize(count);
    std::iota(sections.begin(), sections.end(), 0);
}

} // namespace

QString tableText(const QAbstractItemModel& model, QChar separator, TablePart part, std::stop_token stop)
{
    fillIfEmpty(part.rows, model.rowCount());
    fillIfEmpty(part.columns, model.columnCount());
    QString text;
    const auto addLine = [&](const QVariant& title, const auto& valueAt) {
        QStringList fields;
        if (part.withRowTitles)
            fields << field(title.toString(), separator);
        for (const int column : part.columns)
            fields << field(valueAt(column).toString(), separator);
        text += fields.join(separator) + '\n';
    };
    addLine({}, [&](int column) { return model.headerData(column, Qt::Horizontal); });
    for (const int row : part.rows) {
        if (stop.stop_requested())
            return {};
        addLine(model.headerData(row, Qt::Vertical),
                [&](int column) { return model.index(row, column).data(CopyRole); });
    }
    return text;
}

QString saveText(const QString& text, const QString& path)
{
    // Without the byte order mark, Excel reads UTF-8 in the local code page.
    return writeExport(path, QByteArray("\xEF\xBB\xBF" + text.toUtf8())).value_or(QString());
}

} // namespace lockstep
