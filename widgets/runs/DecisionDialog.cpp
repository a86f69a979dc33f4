#include "widgets/runs/DecisionDialog.h"

#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"

#include <QRadioButton>
#include <QShortcut>

namespace lockstep {

DecisionDialog::DecisionDialog(const EvaluatedRun& run, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Decide"));
    QLabel* name = withFont(wrappedLabel(printable(run.shownName())), 1.2, QFont::DemiBold);
    QVBoxLayout* layout = vbox({name}, {18, 16, 18, 14}, 10);
    setLayout(layout);
    if (run.comparison && run.role == Role::Candidate) {
        layout->addWidget(plainLabel(
            tr("The verdict is %1. Your decision stands beside it.").arg(verdictText(run.comparison->verdict)), "dim"));
    }

    QHBoxLayout* row = hbox({}, {0, 4, 0, 2}, 18);
    layout->addLayout(row);
    for (const auto& [decision, text] : {std::pair(Decision::Accept, tr("&Accept")),
                                         {Decision::Reject, tr("&Reject")},
                                         {Decision::NeedsRerun, tr("&Needs rerun")},
                                         {Decision::None, tr("&Undecided")}}) {
        auto* choice = new QRadioButton(text);
        choice->setChecked(decision == run.decision);
        m_choices->addButton(choice, static_cast<int>(decision));
        row->addWidget(choice);
    }
    row->addStretch();

    m_comment->setPlaceholderText(tr("A comment, for the report"));
    m_comment->setPlainText(QString::fromStdString(run.comment));
    m_comment->moveCursor(QTextCursor::End);
    layout->addWidget(m_comment, 1);

    auto* buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setRole(buttons->button(QDialogButtonBox::Ok), "primary");
    layout->addWidget(buttons);
    connect(new QShortcut(tr("Ctrl+Return"), this), &QShortcut::activated, this, &QDialog::accept);
    resize(fontMetrics().height() * QSize(28, 16));
    m_comment->setFocus();
}

} // namespace lockstep
