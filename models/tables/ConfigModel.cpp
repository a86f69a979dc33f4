#include "models/tables/ConfigModel.h"

#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"

namespace lockstep {
namespace {

bool mentions(const std::string& key, const std::vector<EvaluatedItem>& runs, const QString& text)
{
    const auto has = [&](const QString& candidate) { return candidate.contains(text, Qt::CaseInsensitive); };
    return has(printable(key)) || has(settingLabel(key)) || std::ranges::any_of(runs, [&](const EvaluatedItem& run) {
               const Setting* value = run.item->config.find(key);
               return value && has(printable(value->text));
           });
}

QString statementText(const Setting& value)
{
    QString place = originText(value.origin);
    if (!value.file.empty())
        place += ", " + printable(value.file) + (value.line > 0 ? ':' + QString::number(value.line) : QString());
    return QString("%1  (%2)").arg(printable(value.text), place);
}

} // namespace

ConfigModel::Agreement ConfigModel::agreementOn(const std::string& key, const std::vector<EvaluatedItem>& runs)
{
    Agreement result = Agreement::Same;
    const Setting* first = nullptr;
    for (const EvaluatedItem& run : runs) {
        const Setting* value = run.item->config.find(key);
        if (!value)
            result = std::min(result, Agreement::PartlyKnown);
        else if (first && !first->sameValue(*value))
            return Agreement::Differs;
        // A correction stays in sight even when it made the runs agree.
        else if (run.item->config.hasConflict(key) || value->origin == Origin::User)
            result = Agreement::Conflicts;
        first = first ? first : value;
    }
    return result;
}

void ConfigModel::setRuns(EvaluationPtr evaluation, const std::vector<RunId>& ids, const ConfigFilter& filter)
{
    std::vector<EvaluatedItem> runs;
    std::set<std::string> keys;
    for (const RunId id : ids) {
        for (const auto& entry : runs.emplace_back(evaluation->item(id)).item->config.all())
            keys.insert(entry.first);
    }

    std::vector<Row> rows;
    m_knowsAny = !keys.empty();
    m_noiseCount = 0;
    for (const std::string& key : keys) {
        Row row{.key = key, .settingClass = classOf(key), .agreement = agreementOn(key, runs)};
        const bool isNoise = row.settingClass == SettingClass::Noise;
        const bool isWanted = !filter.differencesOnly || runs.size() < 2 || row.agreement != Agreement::Same;
        m_noiseCount += isWanted && isNoise ? 1 : 0;
        if (filter.text.isEmpty() ? isWanted && (filter.withNoise || !isNoise) : mentions(key, runs, filter.text))
            rows.push_back(std::move(row));
    }
    std::ranges::stable_sort(rows, {}, [](const Row& row) {
        return std::tuple(row.settingClass == SettingClass::Noise, row.agreement, row.settingClass,
                          !setting::isCommon(row.key));
    });

    std::vector<Table::Column> columns{{.id = "effect",
                                        .title = tr("Effect (check to waive)"),
                                        .toolTip = tr("What the difference does to a comparison")}};
    for (const EvaluatedItem& run : runs) {
        const QString name = printable(run.item->name);
        const EvaluatedRun* training = evaluation->find(run.id);
        columns.push_back({.id = QString::number(static_cast<uint>(run.id)),
                           .title = training ? printable(training->shownName()) : name,
                           .toolTip = name});
    }
    replace(std::move(columns), std::ranges::equal(rows, m_rows, {}, &Row::key, &Row::key), [&] {
        m_evaluation = std::move(evaluation);
        m_runs = std::move(runs);
        m_rows = std::move(rows);
    });
}

std::optional<RunId> ConfigModel::runOfColumn(int column) const
{
    return column >= FirstRunField ? std::optional(m_runs[column - FirstRunField].id) : std::nullopt;
}

bool ConfigModel::canWaive(const Row& row) const
{
    return isWaived(row) || (row.agreement == Agreement::Differs && row.settingClass <= SettingClass::Batches);
}

Cell ConfigModel::effectCell(const Row& row) const
{
    if (isWaived(row))
        return {.text = tr("waived"), .toolTip = tr("You accepted that this setting differs."), .tone = Tone::Dim};
    if (row.agreement == Agreement::PartlyKnown)
        return {.text = tr("not known for all"), .tone = Tone::Dim};
    if (row.agreement != Agreement::Differs)
        return {.text = m_runs.size() > 1 ? tr("same") : QString(), .tone = Tone::Dim};
    Cell cell{.text = settingClassText(row.settingClass), .tone = Tone::Dim};
    if (canWaive(row)) {
        cell.tone = row.settingClass == SettingClass::Work ? Tone::Bad : Tone::Normal;
        cell.toolTip = tr("Check the box to waive this difference.");
    }
    return cell;
}

Cell ConfigModel::valueCell(const Row& row, const EvaluatedItem& run) const
{
    const Config& config = run.item->config;
    const Setting* value = config.find(row.key);
    if (!value)
        return {.note = "–", .toolTip = tr("Not known. Double-click to state it.")};

    Cell cell{.text = printable(value->text), .note = "· " + originText(value->origin)};
    QStringList statements;
    for (const Setting& statement : config.all().find(row.key)->second) {
        statements << statementText(statement);
        if (config.hasConflict(row.key) && !statement.sameValue(*value)) {
            cell.note =
                tr("%1, but %2 says %3").arg(cell.note, originText(statement.origin), printable(statement.text));
            cell.tone = Tone::Caution;
        }
    }
    cell.toolTip = statements.join('\n');
    const Setting* expected = run.baseline ? m_evaluation->item(*run.baseline).item->config.find(row.key) : nullptr;
    if (expected && !expected->sameValue(*value)) {
        cell.tone = Tone::Caution;
        cell.toolTip += '\n' + tr("Its baseline has %1").arg(printable(expected->text));
    }
    return cell;
}

Cell ConfigModel::cellAt(int row, int column) const
{
    return column == EffectField ? effectCell(m_rows[row]) : valueCell(m_rows[row], m_runs[column - FirstRunField]);
}

QVariant ConfigModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        return isWaived(m_rows[index.row()]) ? Qt::Checked : Qt::Unchecked;
    return TableModel::data(index, role);
}

QVariant ConfigModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal || section < 0 || section >= rowCount())
        return TableModel::headerData(section, orientation, role);
    // The prefix tells an argument from an environment variable of the same name.
    const std::string& key = m_rows[section].key;
    return cellData({.text = setting::isCommon(key) ? settingLabel(key) : printable(key), .toolTip = printable(key)},
                    role);
}

Qt::ItemFlags ConfigModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (!index.isValid())
        return usual;
    if (index.column() != EffectField)
        return usual | Qt::ItemIsEditable;
    return canWaive(m_rows[index.row()]) ? usual | Qt::ItemIsUserCheckable : usual;
}

bool ConfigModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        emit waiverRequested(m_rows[index.row()].key, value.toInt() == Qt::Checked);
        return true;
    }
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == index.data(Qt::EditRole))
        return false;
    emit correctionRequested(*runOfColumn(index.column()), m_rows[index.row()].key,
                             value.toString().trimmed().toStdString());
    return true;
}

} // namespace lockstep
