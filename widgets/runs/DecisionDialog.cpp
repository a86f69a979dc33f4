#include "widgets/runs/DecisionDialog.h"

#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "widgets/common/Controls.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>

namespace lockstep {

DecisionDialog::DecisionDialog(const EvaluatedRun& run, QWidget* parent)
    : QDialog(parent)
    , m_choices(new QButtonGroup(this))
    , m_comment(new QPlainTextEdit)
{
    setWindowTitle(tr("Decide"));
    QVBoxLayout* layout = columnLayout(this, {18, 16, 18, 14}, 10);
    QLabel* name = wrappedLabel(printable(run.run->name));
    setFontScale(name, 1.2, QFont::DemiBold);
    layout->addWidget(name);
    if (run.comparison && run.role == Role::Candidate) {
        layout->addWidget(plainLabel(
            tr("The verdict is %1. Your decision stands beside it.").arg(verdictText(run.comparison->verdict)), "dim"));
    }

    QHBoxLayout* row = rowLayout(nullptr, {0, 4, 0, 2}, 18);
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

    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("A comment, for the report"));
    m_comment->setTabChangesFocus(true);
    m_comment->setPlainText(QString::fromStdString(run.comment));
    m_comment->moveCursor(QTextCursor::End);
    layout->addWidget(m_comment, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setRole(buttons->button(QDialogButtonBox::Ok), "primary");
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(tr("Ctrl+Return"), this), &QShortcut::activated, this, &QDialog::accept);
    resize(fontMetrics().height() * QSize(28, 16));
    m_comment->setFocus();
}

Decision DecisionDialog::decision() const
{
    return static_cast<Decision>(m_choices->checkedId());
}

std::string DecisionDialog::comment() const
{
    return m_comment->toPlainText().trimmed().toStdString();
}

} // namespace lockstep
