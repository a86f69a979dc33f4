#include "models/scene/MatrixText.h"

#include "models/review/ReviewText.h"
#include "models/run/Ranges.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

QString windowLine(const Window& window)
{
    QStringList parts;
    if (window.first && window.last)
        parts << Tr::tr("Steps %1").arg(rangeText({*window.first, *window.last}));
    else if (window.first)
        parts << Tr::tr("From step %1").arg(stepText(*window.first));
    else if (window.last)
        parts << Tr::tr("Up to step %1").arg(stepText(*window.last));
    if (window.lastCount)
        parts << Tr::tr("Last %1 records").arg(*window.lastCount);
    return parts.isEmpty() ? Tr::tr("All steps") : dotted(parts);
}

} // namespace

RunList matrixRunsOf(const Evaluation& evaluation)
{
    RunList runs =
        filtered(shownRuns(evaluation), [&](auto* run) { return run->run->series(evaluation.options.metric); });
    std::ranges::sort(runs, {}, &EvaluatedRun::entry);
    return runs;
}

Matrix matrixOf(const Evaluation& evaluation, std::stop_token stop)
{
    const RunList listed = matrixRunsOf(evaluation);
    const auto runs = mapped(listed, &EvaluatedRun::run);
    const bool isKnown = evaluation.groups && std::ranges::equal(runs, evaluation.runs, {}, {}, &EvaluatedRun::run);
    Matrix matrix = isKnown ? *evaluation.groups : compareAll(runs, evaluation.options, std::move(stop));
    std::ranges::transform(matrix.order, matrix.names.begin(),
                           [&](std::size_t run) { return listed[run]->shownName(); });
    return matrix;
}

FigureHeading headingOf(const Matrix& matrix, const CompareOptions& options)
{
    const std::size_t runs = matrix.names.size();
    std::size_t agreeing = 0;
    for (std::size_t row = 0; row < runs; ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            agreeing += matrix.cells[row][column].verdict == Verdict::Pass
                        && matrix.cells[column][row].verdict == Verdict::Pass;
        }
    }
    const std::size_t groups = matrix.groups.size();
    return {.title = Tr::tr("%1 runs against each other: %2").arg(countText(runs), printable(options.metric)),
            .terms = dotted({windowLine(options.window), ruleLine(options)}),
            .outcome = dotted({groups == 1 ? Tr::tr("1 group") : Tr::tr("%1 groups").arg(groups),
                               Tr::tr("%1 of %2 pairs agree").arg(agreeing).arg(runs * (runs - 1) / 2)})};
}

QString cellText(const Matrix::Cell& cell)
{
    if (!cell.deciding || !cell.deciding->measuredRelative)
        return {};
    const CheckResult& result = *cell.deciding;
    if (result.forgiven > 0)
        return QStringLiteral("%1/%2").arg(countText(result.failing), countText(result.points));
    if (!result.measured)
        return ratioText(1 + *result.measuredRelative);
    // In the unit of the limit that applies there.
    const double share = std::abs(*result.measuredRelative);
    const Tolerance limit = result.check.tolerance;
    if (limit.rel * std::abs(*result.measured) < limit.abs * share)
        return numberText(std::abs(*result.measured), 2);
    if (share > 0 && share < 1e-5)
        return u'<' + percentText(1e-5);
    return share >= 10 ? u'>' + percentText(9.99) : percentText(share, 2);
}

QString pairText(const Matrix& matrix, std::size_t row, std::size_t column)
{
    if (row == column)
        return printable(matrix.names[row]);
    const Matrix::Cell& cell = matrix.cells[row][column];
    QStringList lines{Tr::tr("%1 against %2").arg(printable(matrix.names[column]), printable(matrix.names[row])),
                      verdictLabel(cell.verdict),
                      Tr::tr("%1 of %2 points outside").arg(countText(cell.outliers), countText(cell.points))};
    if (cell.deciding)
        lines.back() = labelled(checkText(cell.deciding->check), measuredText(*cell.deciding));
    if (cell.meanAbsRelative)
        lines << Tr::tr("mean |Δ| %1").arg(percentText(*cell.meanAbsRelative));
    lines << Tr::tr("Comparable: %1").arg(comparableText(cell.comparable));
    return lines.join(u'\n');
}

std::vector<std::vector<double>> cellHeat(const Matrix& matrix)
{
    std::map<Verdict, Extremes> spread;
    for (const auto& row : matrix.cells) {
        for (const Matrix::Cell& cell : row)
            spread[cell.verdict].add(cell.meanAbsRelative.value_or(0), 0);
    }
    const auto heatOf = [&](const Matrix::Cell& cell) {
        const Extremes& range = spread[cell.verdict];
        const double mean = cell.meanAbsRelative.value_or(0);
        // At least a decade, so that near-equal cells don't look far apart.
        const double decades = std::max(1.0, std::log10(range.high / range.leastPositive));
        return mean > 0 ? std::clamp(1 - std::log10(range.high / mean) / decades, 0.0, 1.0) : 0;
    };
    return mapped(matrix.cells, [&](const auto& row) { return mapped(row, heatOf); });
}

} // namespace lockstep
