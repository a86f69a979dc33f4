#pragma once

#include "models/review/Review.h"
#include "models/tables/ConfigModel.h"
#include "widgets/common/Page.h"

class QCheckBox;
class QLineEdit;

namespace lockstep {

class CellTable;

/// The settings of the shown runs side by side. Values can be corrected, and differences waived.
class ConfigPage : public Page {
    Q_OBJECT

public:
    ConfigPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation&) const override { return true; }
    /// Narrows the table to the run in focus and its baseline.
    void setPairOnly(bool pairOnly);

protected:
    void refresh() override;

private:
    std::vector<RunId> listedRuns() const;
    void correct(RunId id, const std::string& key, const std::string& value);
    void askForSetting(const QString& typedBefore);

    Review& m_review;
    ConfigModel m_settings;
    CellTable* m_table;
    QCheckBox* m_differencesOnly;
    QCheckBox* m_pairOnly;
    QLineEdit* m_filter;
    QAction* m_noise;
    std::optional<bool> m_chosenPairOnly;
};

} // namespace lockstep
