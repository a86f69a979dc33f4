#pragma once

#include "models/tables/Cell.h"

#include <QAbstractTableModel>

#include <functional>
#include <stop_token>

namespace lockstep {

/// A comparison's outliers, or every step of its window. It stores no rows, so their number costs nothing.
class PointModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { StepField, BaselineField, CandidateField, DeltaField, PercentField, FieldCount };
    enum class Scope { Outliers, Window };

    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(std::shared_ptr<const Comparison> comparison, Scope scope);
    /// Something that gives all rows as TSV or CSV, and may run on any thread.
    std::function<QString(std::stop_token)> textJob(QChar separator) const;

    Step stepAt(int row) const { return m_comparison->aligned.steps[pointAt(row)]; }
    std::optional<int> rowOf(Step step) const;
    /// The nearest outlier after or before the step, going round at the ends. With no step, the first or the last.
    std::optional<Step> nextOutlier(std::optional<Step> from) const;
    std::optional<Step> previousOutlier(std::optional<Step> from) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::size_t pointAt(int row) const;
    Cell cellAt(std::size_t point, int field) const;

    std::shared_ptr<const Comparison> m_comparison = std::make_shared<Comparison>();
    Scope m_scope = Scope::Outliers;
};

} // namespace lockstep
