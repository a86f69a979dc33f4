#include "models/tables/PointModel.h"

#include "models/tables/TableText.h"
#include "models/text/NumberText.h"

namespace lockstep {

void PointModel::setComparison(std::shared_ptr<const Comparison> comparison, Scope scope)
{
    if (comparison == m_comparison && scope == m_scope)
        return;
    beginResetModel();
    m_comparison = comparison ? std::move(comparison) : std::make_shared<Comparison>();
    m_scope = scope;
    endResetModel();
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

int PointModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    return static_cast<int>(m_scope == Scope::Outliers ? m_comparison->outliers.size() : m_comparison->judged.size());
}

int PointModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

Cell PointModel::cellAt(std::size_t point, int field) const
{
    const Aligned& aligned = m_comparison->aligned;
    const bool isOutlier = std::ranges::binary_search(m_comparison->outliers, point);
    const Tone tone = isOutlier ? Tone::Bad : Tone::Normal;
    const auto logged = [](double value) {
        return Cell{.text = numberText(value, 6), .toolTip = exactText(value), .number = value};
    };
    // Subtraction leaves noise in the last digits, which would read as precision.
    const auto worked = [tone](QString text, double value) {
        return Cell{.text = std::move(text), .copyText = numberText(value, 10), .number = value, .tone = tone};
    };
    switch (field) {
    case StepField:
        return {.text = stepText(aligned.steps[point]),
                .note = isOutlier && m_scope == Scope::Window ? "!" : "",
                .copyText = stepText(aligned.steps[point]),
                .number = aligned.steps[point]};
    case BaselineField:
        return logged(aligned.baseline[point]);
    case CandidateField:
        return logged(aligned.candidate[point]);
    case DeltaField:
        return worked(signedText(aligned.delta(point)), aligned.delta(point));
    default:
        return worked(signedPercentText(aligned.relative(point)), 100 * aligned.relative(point));
    }
}

QVariant PointModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return cellAt(pointAt(index.row()), index.column()).data(role);
}

QVariant PointModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::DisplayRole)
        return QStringList{tr("Step"), tr("Baseline"), tr("Candidate"), tr("Δ"), tr("Δ %")}.value(section);
    if (role == Qt::ToolTipRole && section >= DeltaField)
        return section == DeltaField ? tr("candidate − baseline") : tr("(candidate − baseline) / |baseline|");
    return {};
}

} // namespace lockstep
