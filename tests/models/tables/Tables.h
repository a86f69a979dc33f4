#pragma once

#include "models/review/Evaluation.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <QAbstractItemModelTester>

namespace lockstep::test {

/// A loss of 2 for steps 1 to 20, but for the steps named.
inline Run flatRun(std::string name, const std::map<Step, double>& exceptions = {})
{
    return runOf(std::move(name),
                 seriesOver(1, 20, [&](Step step) { return exceptions.contains(step) ? exceptions.at(step) : 2.0; }));
}

/// The first run is the baseline.
inline ReviewState stateOf(const std::vector<Run>& runs)
{
    ReviewState state;
    for (const Run& run : runs)
        state.add(std::make_shared<const Run>(run), state.runs.empty() ? Role::Baseline : Role::Automatic);
    return state;
}

/// Ends the program as soon as the model breaks a rule of Qt's.
inline void watch(QAbstractItemModel& model)
{
    new QAbstractItemModelTester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal, &model);
}

inline QStringList titlesOf(const QAbstractItemModel& model, Qt::Orientation orientation = Qt::Horizontal)
{
    QStringList titles;
    for (int i = 0; i < (orientation == Qt::Horizontal ? model.columnCount() : model.rowCount()); ++i)
        titles << model.headerData(i, orientation).toString();
    return titles;
}

/// The column's cells, with `|` between them.
inline QString columnOf(const QAbstractItemModel& model, const QString& title, int role = Qt::DisplayRole)
{
    const int column = titlesOf(model).indexOf(title);
    REQUIRE(column >= 0);
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row)
        cells << model.index(row, column).data(role).toString();
    return cells.join('|');
}

} // namespace lockstep::test
