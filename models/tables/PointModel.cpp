#include "models/tables/PointModel.h"

#include "models/document/tables/Tables.h"

#include <algorithm>

namespace lockstep {

void PointModel::setComparison(std::shared_ptr<const Comparison> comparison, Scope scope)
{
    if (comparison == m_comparison && scope == m_scope)
        return;
    if (!comparison)
        comparison = std::make_shared<Comparison>();
    const auto columns = pointColumns(*comparison);
    replace({columns.begin(), columns.end()}, false, [&] {
        m_comparison = std::move(comparison);
        m_columns = columns;
        m_scope = scope;
    });
}

std::function<QString(std::stop_token)> PointModel::textJob(QChar separator) const
{
    return [comparison = m_comparison, scope = m_scope, separator](std::stop_token stop) {
        PointModel copy;
        copy.setComparison(comparison, scope);
        return tableText(copy, separator, {}, std::move(stop));
    };
}

std::size_t PointModel::pointAt(int row) const
{
    return m_scope == Scope::Outliers ? m_comparison->outliers[row] : m_comparison->judged.begin + row;
}

std::optional<int> PointModel::rowOf(Step step) const
{
    const std::size_t point = m_comparison->aligned.steps.lowerBound(step);
    const auto& outliers = m_comparison->outliers;
    const int row = m_scope == Scope::Outliers
                        ? static_cast<int>(std::ranges::lower_bound(outliers, point) - outliers.begin())
                        : static_cast<int>(point) - static_cast<int>(m_comparison->judged.begin);
    return row >= 0 && row < rowCount() && stepAt(row) == step ? std::optional(row) : std::nullopt;
}

std::optional<Step> PointModel::nextOutlier(std::optional<Step> from) const
{
    const auto& outliers = m_comparison->outliers;
    const auto& steps = m_comparison->aligned.steps;
    if (outliers.empty())
        return {};
    const auto next = std::ranges::lower_bound(outliers, from ? steps.upperBound(*from) : 0);
    return steps[next == outliers.end() ? outliers.front() : *next];
}

std::optional<Step> PointModel::previousOutlier(std::optional<Step> from) const
{
    const auto& outliers = m_comparison->outliers;
    const auto& steps = m_comparison->aligned.steps;
    if (outliers.empty())
        return {};
    const auto here = std::ranges::lower_bound(outliers, from ? steps.lowerBound(*from) : 0);
    return steps[here == outliers.begin() ? outliers.back() : *std::prev(here)];
}

std::size_t PointModel::size() const
{
    return m_scope == Scope::Outliers ? m_comparison->outliers.size() : m_comparison->judged.size();
}

Cell PointModel::cellAt(int row, int column) const
{
    Cell cell = m_columns[column].cell(pointAt(row));
    if (column == 0 && m_scope == Scope::Window && std::ranges::binary_search(m_comparison->outliers, pointAt(row)))
        cell.note = "!";
    return cell;
}

} // namespace lockstep
