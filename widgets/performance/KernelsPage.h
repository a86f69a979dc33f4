#pragma once

#include "widgets/common/Page.h"
#include "widgets/common/TableView.h"

namespace lockstep {

/// The kernels of the run in focus against its baseline's, and the recordings of both.
class KernelsPage : public Page {
    Q_OBJECT

public:
    explicit KernelsPage(Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override;

protected:
    void refresh() override;

private:
    void listRecordings();
    void openRecording(const Source& source);

    TableView* m_table = new TableView(tr("Kernels"));
    QLabel* m_totals = wrappedLabel();
    QWidget* m_recordings = nullptr;
};

} // namespace lockstep
