#pragma once

#include "models/readers/formats/text/Preview.h"

#include <QPlainTextEdit>

namespace lockstep {

/// Lines of a log, with the numbers that were taken highlighted. Any number can be clicked.
class PreviewView : public QPlainTextEdit {
    Q_OBJECT

public:
    PreviewView();

    void showLines(const std::vector<PreviewLine>& lines);
    /// The highlight of a use, for a key.
    static QColor colourOf(PreviewSpan::Use use, const QPalette& palette);

signals:
    /// `place` is on the screen.
    void numberClicked(const std::string& field, const QPoint& place);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Null where there is no number.
    const NamedNumber* numberAt(const QPoint& point) const;

    std::vector<NamedNumber> m_numbers; ///< with their places in the document
};

} // namespace lockstep
