#pragma once

#include <QAbstractItemModel>

#include <stop_token>
#include <vector>

namespace lockstep {

struct TablePart {
    std::vector<int> rows; ///< empty for all
    std::vector<int> columns; ///< empty for all
    bool withRowTitles = false;
};

/// The table with its column titles, as TSV or CSV. No field is one that a spreadsheet would take for a formula.
QString tableText(const QAbstractItemModel& model, QChar separator, TablePart part = {}, std::stop_token stop = {});

/// Writes all of the text or nothing. Returns the cause of a failure, or an empty string.
QString saveText(const QString& text, const QString& path);

} // namespace lockstep
