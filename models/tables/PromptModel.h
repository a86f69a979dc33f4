#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include "models/tables/Sheet.h"

namespace lockstep {

/// The prompts of a comparison of outputs, worst first. A cell is worded only when it is asked for.
class PromptModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Keeps the prompts that have `filter` in their id, their text or an answer.
    void setOutputs(std::shared_ptr<const OutputComparison> outputs, const QString& filter);
    /// Null for a row that isn't there.
    const PromptResult* promptAt(int row) const;
    /// -1 when it isn't listed.
    int rowOf(const std::string& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Column {
        Sheet::Column head;
        QString toolTip;
        Cell (*cell)(const OutputComparison&, const PromptResult&);
    };

    std::shared_ptr<const OutputComparison> m_outputs;
    std::vector<const PromptResult*> m_rows;
    std::vector<Column> m_columns;
};

} // namespace lockstep
