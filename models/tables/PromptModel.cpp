#include "models/tables/PromptModel.h"

#include "models/text/AnswerText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"

namespace lockstep {
namespace {

Cell countCell(std::size_t count)
{
    return {.text = countText(static_cast<double>(count)), .number = static_cast<double>(count)};
}

Cell titleCell(const OutputComparison& /*outputs*/, const PromptResult& prompt)
{
    return {.text = promptTitle(prompt, 80),
            .toolTip = promptTitle(prompt, 600),
            .tone = prompt.id.empty() ? Tone::Dim : Tone::Normal};
}

Cell resultCell(const OutputComparison& /*outputs*/, const PromptResult& prompt)
{
    return {.text = verdictSymbol(prompt.verdict) + u' ' + promptResultText(prompt), .tone = toneOf(prompt.verdict)};
}

Cell textsCell(const OutputComparison& outputs, const PromptResult& prompt)
{
    Cell cell = countCell(prompt.variants.size());
    cell.note = "/ " + countText(static_cast<double>(prompt.responses));
    QStringList lines;
    for (const PromptInSet& set : prompt.perSet) {
        lines << PromptModel::tr("%1: %2 in %3 responses")
                     .arg(printable(outputs.sets[set.set].run->name), countText(set.distinct),
                          countText(set.responses));
    }
    cell.toolTip = lines.join(u'\n');
    return cell;
}

Cell partingCell(const OutputComparison& /*outputs*/, const PromptResult& prompt)
{
    const Divergence* divergence = prompt.firstDivergence();
    if (!divergence)
        return {};
    Cell cell = countCell(divergence->character);
    cell.toolTip = partingSentence(*divergence);
    return cell;
}

Cell spreadCell(const OutputComparison& /*outputs*/, const PromptResult& prompt)
{
    return prompt.spread
               ? Cell{.text = logprobDeltaText(prompt.spread->delta.size), .number = prompt.spread->delta.size}
               : Cell{};
}

bool mentions(const OutputComparison& outputs, const PromptResult& prompt, const std::string& text)
{
    const auto has = [&](const std::string& whole) { return whole.find(text) != std::string::npos; };
    return has(prompt.id) || has(prompt.text)
           || std::ranges::any_of(prompt.variants, [&](const AnswerVariant& each) { return has(outputs.text(each)); });
}

} // namespace

void PromptModel::setOutputs(std::shared_ptr<const OutputComparison> outputs, const QString& filter)
{
    beginResetModel();
    m_outputs = std::move(outputs);
    m_rows.clear();
    m_columns = {{{{}, tr("Prompt")}, tr("Worst first"), titleCell},
                 {{{}, tr("Result")}, {}, resultCell},
                 {{{}, tr("Texts"), true}, tr("Different texts, of all responses"), textsCell}};
    if (m_outputs) {
        const std::string text = filter.toStdString();
        for (const PromptResult& prompt : m_outputs->prompts) {
            if (text.empty() || mentions(*m_outputs, prompt, text))
                m_rows.push_back(&prompt);
        }
        if (m_outputs->totals.differingPrompts > 0)
            m_columns.push_back(
                {{{}, tr("Part at"), true}, tr("The first character that differs, from 0"), partingCell});
        if (m_outputs->totals.maxLogprobDelta)
            m_columns.push_back({{{}, tr("Max |Δ|"), true}, tr("The largest difference in a logprob"), spreadCell});
    }
    endResetModel();
}

const PromptResult* PromptModel::promptAt(int row) const
{
    return row >= 0 && row < rowCount() ? m_rows[row] : nullptr;
}

int PromptModel::rowOf(const std::string& id) const
{
    const auto found = std::ranges::find(m_rows, id, &PromptResult::id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int PromptModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int PromptModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant PromptModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return m_columns[index.column()].cell(*m_outputs, *m_rows[index.row()]).data(role);
}

QVariant PromptModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_columns[section];
    if (role == Qt::TextAlignmentRole)
        return ((column.head.isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return Cell{.text = column.head.title, .toolTip = column.toolTip}.data(role);
}

} // namespace lockstep
