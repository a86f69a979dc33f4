#pragma once

#include "widgets/report/Figures.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace lockstep {

/// The rows of the export dialog that only a comparison has: layout, content, and one figure or many.
class ComparisonChoices : public QObject {
    Q_OBJECT

public:
    struct File {
        QString path;
        FigureMaker maker;
    };

    /// Adds its rows to the form, which then owns it.
    ComparisonChoices(ComparisonSubject subject, QFormLayout& form);

    ComparisonSubject previewed() const;
    /// Empty for one figure. Otherwise each path is `path` with a candidate's name before the suffix.
    std::vector<File> filesPerCandidate(const QString& path) const;
    void remember() const;

signals:
    void changed();

private:
    bool isPerCandidate() const;
    ComparisonSubject chosen() const;

    ComparisonSubject m_subject;
    std::vector<const EvaluatedRun*> m_candidates;
    QComboBox* m_layout;
    QComboBox* m_figures;
    QComboBox* m_previewed;
    std::vector<std::pair<QCheckBox*, bool FigureParts::*>> m_parts;
};

} // namespace lockstep
