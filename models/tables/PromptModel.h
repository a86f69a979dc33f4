#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include "models/tables/TableModel.h"

namespace lockstep {

/// The prompts of a comparison of outputs, worst first. A cell is worded only when it is asked for.
class PromptModel : public TableModel {

public:
    /// Keeps the prompts that have `filter` in their id, their text or an answer.
    void setOutputs(std::shared_ptr<const OutputComparison> outputs, const QString& filter);
    /// Null for a row that isn't there.
    const PromptResult* promptAt(int row) const;
    /// -1 when it isn't listed.
    int rowOf(const std::string& id) const;

private:
    std::size_t size() const override { return m_rows.size(); }
    Cell cellAt(int row, int column) const override;

    std::shared_ptr<const OutputComparison> m_outputs;
    std::vector<const PromptResult*> m_rows;
    std::vector<ColumnOf<PromptResult>> m_columns;
};

} // namespace lockstep
