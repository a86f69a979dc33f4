#pragma once

#include "widgets/common/Page.h"

class QLabel;

namespace lockstep {

class SheetView;

/// The kernels of the run in focus against its baseline's, and the recordings of both.
class KernelsPage : public Page {
    Q_OBJECT

public:
    explicit KernelsPage(Focus& focus);

    static bool hasProfiles(const Evaluation& evaluation);

protected:
    void refresh() override;

private:
    void listRecordings();
    void openRecording(const Source& source);

    SheetView* m_table;
    QLabel* m_totals;
    QWidget* m_recordings = nullptr;
};

} // namespace lockstep
