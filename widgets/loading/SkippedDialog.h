#pragma once

#include "models/readers/Loader.h"

#include <QDialog>

namespace lockstep {

/// Lists the files that gave no run, and why.
class SkippedDialog : public QDialog {
    Q_OBJECT

public:
    explicit SkippedDialog(std::vector<Skipped> files, QWidget* parent = nullptr);

signals:
    void rereadRequested(const lockstep::Source& source);
};

} // namespace lockstep
