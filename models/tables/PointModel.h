#pragma once

#include "models/tables/TableModel.h"

#include <functional>
#include <stop_token>

namespace lockstep {

/// A comparison's outliers, or every step of its window. It stores no rows, so their number costs nothing.
class PointModel : public TableModel {

public:
    enum class Scope { Outliers, Window };

    PointModel() { setComparison({}, Scope::Outliers); }

    void setComparison(std::shared_ptr<const Comparison> comparison, Scope scope);
    /// Something that gives all rows as TSV or CSV, and may run on any thread.
    std::function<QString(std::stop_token)> textJob(QChar separator) const;

    Step stepAt(int row) const { return m_comparison->aligned.steps[pointAt(row)]; }
    std::optional<int> rowOf(Step step) const;
    /// The nearest outlier after or before the step, going round at the ends. With no step, the first or the last.
    std::optional<Step> nextOutlier(std::optional<Step> from) const;
    std::optional<Step> previousOutlier(std::optional<Step> from) const;

private:
    std::size_t size() const override;
    Cell cellAt(int row, int column) const override;

    std::size_t pointAt(int row) const;

    std::shared_ptr<const Comparison> m_comparison = std::make_shared<Comparison>();
    std::vector<ColumnOf<std::size_t>> m_columns;
    Scope m_scope = Scope::Outliers;
};

} // namespace lockstep
