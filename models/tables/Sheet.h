#pragma once

#include "models/review/ReviewState.h"
#include "models/tables/Cell.h"

#include <QAbstractTableModel>
#include <QStringList>

namespace lockstep {

/// A finished table, for the window and for files alike.
struct Sheet {
    struct Column {
        QString group; ///< a title over this column and its neighbours; may be empty
        QString title;
        bool isNumeric = false;

        QString fullTitle() const { return group.isEmpty() ? title : group + ": " + title; }
    };
    struct Entry : Cell {
        std::optional<RunId> run; ///< that it tells of
        bool isStrong = false;
    };

    std::vector<Column> columns;
    std::vector<std::vector<Entry>> rows;
    QStringList footnotes;

    void dropEmptyColumns();
};

class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum OwnRole { GroupRole = FirstOwnRole };
    enum class Titles { Short, WithGroup };

    explicit SheetModel(Titles titles, Sheet sheet = {});

    void setSheet(Sheet sheet);
    const Sheet& sheet() const { return m_sheet; }
    std::optional<RunId> runAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignment(int column) const;

    Titles m_titles;
    Sheet m_sheet;
};

} // namespace lockstep
