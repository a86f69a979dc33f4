#include "widgets/loading/SkippedDialog.h"

#include "models/document/tables/Tables.h"
#include "models/tables/TableModel.h"
#include "widgets/common/CellTable.h"
#include "widgets/common/Controls.h"

#include <QHeaderView>

namespace lockstep {

SkippedDialog::SkippedDialog(std::vector<Skipped> files, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Skipped Files"));
    resize(900, 440);
    // Those that the user should hear of come first.
    std::ranges::stable_partition(files, &Skipped::isTrouble);
    auto* table = new CellTable(windowTitle());
    table->setModel(new TableModel(skippedTable(files), this));
    table->setEmptyText(tr("No file was skipped."));
    table->horizontalHeader()->setStretchLastSection(true);
    QLabel* details = wrappedLabel({}, "dim");
    details->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = dialogButtons(this, QDialogButtonBox::Close);
    QPushButton* reread = buttons->addButton(tr("Read Differently…"), QDialogButtonBox::ActionRole);
    reread->setEnabled(false);
    reread->setAutoDefault(false);
    setLayout(vbox({{table, 1}, details, buttons}, {16, 16, 16, 16}, 12));
    connect(reread, &QPushButton::clicked, this, [this, files, table] {
        accept();
        emit rereadRequested(files[table->currentIndex().row()].source);
    });
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [=](const QModelIndex& index) {
        reread->setEnabled(index.isValid());
        details->setText(index.siblingAtColumn(0).data(CopyRole).toString() + '\n'
                         + index.siblingAtColumn(1).data().toString());
    });
    table->selectRow(0);
}

} // namespace lockstep
