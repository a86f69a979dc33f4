#include "models/document/tables/RepeatCells.h"

#include "models/analysis/Repeats.h"
#include "models/review/results/StudyText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

/// With the decimals and the unit of a cell in the same column.
QString writtenLike(const Cell& other, double value)
{
    static const QRegularExpression plain("^-?[\\d,]+\\.?(\\d*)([×%]?)$");
    const auto match = plain.match(other.text);
    if (!match.hasMatch())
        return numberText(value);
    const QString unit = match.captured(2);
    return countText(unit == u'%' ? 100 * value : value, static_cast<int>(match.capturedLength(1))) + unit;
}

int gravityOf(const Cell& cell)
{
    return cell.tone == Tone::Bad ? 2 : cell.tone == Tone::Caution ? 1 : 0;
}

} // namespace

Cell mergedCell(const Table::Column& column, std::vector<Cell> cells)
{
    const std::size_t all = cells.size();
    if (std::ranges::all_of(cells, &Cell::isBlank))
        return cells.front();
    std::erase_if(cells, std::mem_fn(&Cell::isBlank));
    Cell merged = std::ranges::max(cells, {}, gravityOf);
    QStringList texts;
    std::vector<double> numbers;
    for (const Cell& cell : cells) {
        texts << cell.text;
        if (cell.number)
            numbers.push_back(*cell.number);
    }
    const auto ofAll = [all](auto count) { return Tr::tr("(%1 of %2)").arg(count).arg(all); };
    if (!numbers.empty()) {
        const Spread spread = spreadOf(numbers);
        merged.toolTip = listed(texts);
        merged.note =
            spread.count > 1 && std::isfinite(spread.mean) ? "± " + writtenLike(merged, spread.deviation) : QString();
        merged.note = (merged.note + u' ' + (spread.count < all ? ofAll(spread.count) : QString())).trimmed();
        merged.text = std::isfinite(spread.mean) ? writtenLike(merged, spread.mean) : numberText(spread.mean);
        merged.number = spread.mean;
    } else if (column.id == "notes") {
        QStringList parts;
        for (const QString& text : std::as_const(texts))
            parts << (std::cmp_less(texts.count(text), all) ? text + u' ' + ofAll(texts.count(text)) : text);
        parts.removeDuplicates();
        merged.text = joinedStatements(parts);
    } else if (const auto count = texts.count(merged.text); std::cmp_less(count, all)) {
        // One run's interval is not that of the mean.
        if (column.isNumeric)
            return {};
        merged.note = ofAll(count);
    }
    return merged;
}

Cell standingCell(const Standing& standing)
{
    using enum Standing::Outcome;
    const QString word = standing.outcome == Better  ? Tr::tr("better")
                         : standing.outcome == Worse ? Tr::tr("worse")
                                                     : Tr::tr("can't tell");
    const QString margin = numberText((standing.interval.high - standing.interval.low) / 2, 2);
    const QString difference = signedText(standing.candidates.mean - standing.baselines.mean) + " ± " + margin;
    return {.text = word,
            .note = printable(standing.result) + u' ' + difference,
            .toolTip = printable(standing.result) + u' ' + differenceText(standing),
            .tone = standing.outcome == Better  ? Tone::Good
                    : standing.outcome == Worse ? Tone::Bad
                                                : Tone::Dim};
}

} // namespace lockstep
