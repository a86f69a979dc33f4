#pragma once

#include "models/review/Evaluation.h"
#include "models/tables/TableModel.h"

namespace lockstep {

struct ConfigFilter {
    bool differencesOnly = true;
    bool withNoise = false; ///< paths, hosts and ports
    QString text; ///< in a setting's name or values; what it finds is listed whatever the switches say
};

/// Runs' settings side by side: a row for each setting, the gravest differences first, and a column for each run.
class ConfigModel : public TableModel {
    Q_OBJECT

public:
    enum Field { EffectField, FirstRunField };

    using TableModel::TableModel;

    void setRuns(EvaluationPtr evaluation, const std::vector<RunId>& ids, const ConfigFilter& filter);
    /// How many rows `withNoise` adds.
    int noiseCount() const { return m_noiseCount; }
    /// False when the runs state no settings at all.
    bool knowsAny() const { return m_knowsAny; }
    /// Empty for a column that is not a run's.
    std::optional<RunId> runOfColumn(int column) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// An empty value takes the correction back. The model changes with the next evaluation.
    void correctionRequested(lockstep::RunId id, const std::string& key, const std::string& value);
    void waiverRequested(const std::string& key, bool waived);

private:
    std::size_t size() const override { return m_rows.size(); }
    Cell cellAt(int row, int column) const override;

    /// In the order of the rows.
    enum class Agreement { Differs, Conflicts, PartlyKnown, Same };
    struct Row {
        std::string key;
        SettingClass settingClass = SettingClass::Other;
        Agreement agreement = Agreement::Same;
    };

    static Agreement agreementOn(const std::string& key, const std::vector<EvaluatedItem>& runs);
    bool isWaived(const Row& row) const { return m_evaluation->options.waived.contains(row.key); }
    bool canWaive(const Row& row) const;
    Cell effectCell(const Row& row) const;
    Cell valueCell(const Row& row, const EvaluatedItem& run) const;

    EvaluationPtr m_evaluation;
    std::vector<EvaluatedItem> m_runs;
    std::vector<Row> m_rows;
    int m_noiseCount = 0;
    bool m_knowsAny = false;
};

} // namespace lockstep
