#pragma once

#include "models/review/Review.h"
#include "models/tables/LayoutPreview.h"
#include "widgets/common/Controls.h"
#include "widgets/common/TableView.h"

#include <QCheckBox>
#include <QDialog>
#include <QGridLayout>

namespace lockstep {

/// Shows how the runs were laid out as cases, sides and repeats, and lets the user say otherwise. OK is one edit.
class LayoutDialog : public QDialog {
    Q_OBJECT

public:
    LayoutDialog(Review& review, QWidget* parent);

private:
    QWidget* makeChoices();
    void applyTo(ReviewState& state) const;
    void startPreview();
    void present(const LayoutPreview& preview);
    void addFacet(const LayoutPreview::Facet& facet);
    void listSides(const LayoutPreview& preview);
    void forgetChoices();

    Review& m_review;
    StudyLayout m_layout;
    std::map<std::string, QComboBox*> m_roles; ///< by facet
    QGridLayout* m_facets = new QGridLayout;
    QComboBox* m_baseline = comboBox(tr("Baseline side"));
    QCheckBox* m_keepsPairs = new QCheckBox;
    QLineEdit* m_pattern = lineEdit(tr("Path pattern"));
    QLabel* m_patternRemark = wrappedLabel();
    QLabel* m_outcome = withFont(plainLabel(), 1, QFont::DemiBold);
    TableView* m_grid = new TableView(tr("Cases and sides"));
    TableView* m_runs = new TableView(tr("Where each run goes"));
    QDialogButtonBox* m_buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    Worker m_worker;
};

} // namespace lockstep
