#pragma once

#include "widgets/common/Page.h"

class QLabel;

namespace lockstep {

class TableView;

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

    TableView* m_table;
    QLabel* m_totals;
    QWidget* m_recordings = nullptr;
};

} // namespace lockstep
