#pragma once

#include "models/review/Review.h"
#include "models/tables/ConfigModel.h"
#include "widgets/common/CellTable.h"
#include "widgets/common/Page.h"

#include <QCheckBox>

namespace lockstep {

/// The settings of the shown runs side by side. Values can be corrected, and differences waived.
class ConfigPage : public Page {
    Q_OBJECT

public:
    ConfigPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation&) const override { return true; }
    /// Narrows the table to the run in focus and its baseline.
    void setPairOnly(bool pairOnly);
    /// Of the run in focus. The dialog starts with what is `typed`.
    void askForSetting(const QString& typed, bool wasRefused = false);

protected:
    void refresh() override;

private:
    std::vector<RunId> listedRuns() const;
    void correct(RunId id, const std::string& key, const std::string& value);

    Review& m_review;
    ConfigModel m_settings;
    CellTable* m_table = new CellTable(tr("Settings"));
    QCheckBox* m_differencesOnly = new QCheckBox(tr("Differences only"));
    QCheckBox* m_pairOnly = new QCheckBox(tr("This pair only"));
    QLineEdit* m_filter = filterEdit(tr("Find a setting"));
    QAction* m_noise;
    std::optional<bool> m_chosenPairOnly;
};

} // namespace lockstep
