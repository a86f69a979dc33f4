#pragma once

#include "models/readers/formats/text/Preview.h"

#include <QPlainTextEdit>

namespace lockstep {

/// Lines of a log, with the numbers that were taken highlighted.
class PreviewView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit PreviewView(QWidget* parent = nullptr);

    void showLines(const std::vector<PreviewLine>& lines);
    /// The highlight of a use, for a key.
    static QColor colourOf(PreviewSpan::Use use, const QPalette& palette);
};

} // namespace lockstep
