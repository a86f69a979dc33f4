#include "widgets/details/OutlierPage.h"

#include "models/document/files/TableFiles.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "widgets/details/LogPage.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace lockstep {

OutlierPage::OutlierPage(Focus& focus)
    : Page(focus)
    , m_lines(new LogPage(focus, 0))
    , m_previous(makeAction(this, tr("&Previous Outlier"), tr("Shift+F8"), "up",
                            [this] { choose(m_points.previousOutlier(this->focus().place().step)); }))
    , m_next(makeAction(this, tr("&Next Outlier"), tr("F8"), "down",
                        [this] { choose(m_points.nextOutlier(this->focus().place().step)); }))
    , m_copy(makeAction(this, tr("Copy All Rows"), {}, "copy", [this] { copyAll(); }))
    , m_export(makeAction(this, tr("Export Rows as CSV…"), {}, "export", [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("Export Rows"), "steps.csv", tr("CSV (*.csv)"));
        if (!path.isEmpty())
            exportTo(path);
    }))
{
    m_table->setModel(&m_points);
    m_table->setMinimumHeight(fontMetrics().height() * 3);
    QHBoxLayout* controls =
        hbox({{m_everyStep, 1}, toolButton(m_previous), toolButton(m_next), toolButton(m_copy), toolButton(m_export)},
             {14, 2, 8, 0}, 2);
    QSplitter* rows = splitter(Qt::Vertical, m_table, m_lines);
    rows->setChildrenCollapsible(true);
    rows->setSizes({1000, 900});
    setLayout(vbox({controls, {rows, 1}}));

    connect(&focus, &Focus::changed, this, &OutlierPage::takeComparison);
    connect(&focus, &Focus::placeChanged, this, &OutlierPage::followPlace);
    connect(m_everyStep, &QCheckBox::toggled, this, &OutlierPage::takeComparison);
    // By the selection and not the current row, which also moves when the table merely gains the keyboard.
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndex current = m_table->selectionModel()->selection().value(0).topLeft();
        if (current.isValid())
            choose(m_points.stepAt(current.row()));
    });
    takeComparison();
}

void OutlierPage::refresh()
{
    m_table->fitColumns();
}

void OutlierPage::takeComparison()
{
    const Comparison* result = focus().comparison();
    m_points.setComparison(result ? focus().run()->comparison : nullptr,
                           m_everyStep->isChecked() ? PointModel::Scope::Window : PointModel::Scope::Outliers);
    m_table->setEmptyText(result ? outlierCountText(*result) : tr("Choose a candidate in the table of runs."));
    for (QAction* action : walkActions())
        action->setEnabled(result && !result->outliers.empty());
    for (QAction* action : {m_copy, m_export})
        action->setEnabled(m_points.rowCount() > 0);
    followPlace();
    invalidate();
}

void OutlierPage::followPlace()
{
    const std::optional<Step> step = focus().place().step;
    const std::optional<int> row = step ? m_points.rowOf(*step) : std::nullopt;
    m_lines->setVisible(step.has_value());
    if (!row) {
        m_table->clearSelection();
    } else if (!m_table->selectionModel()->isSelected(m_points.index(*row, 0))) {
        m_table->selectionModel()->setCurrentIndex(m_points.index(*row, 0),
                                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void OutlierPage::choose(std::optional<Step> step)
{
    if (step && step != focus().place().step)
        focus().setPlace({.step = step});
}

void OutlierPage::copyAll()
{
    m_copier.start(m_points.textJob('\t'), [this, rows = m_points.rowCount()](const QString& text) {
        QApplication::clipboard()->setText(text);
        emit done(tr("Rows copied: %1").arg(rows));
    });
}

void OutlierPage::exportTo(const QString& path)
{
    const auto write = [job = m_points.textJob(','), path](std::stop_token stop) {
        const QString text = job(stop);
        return stop.stop_requested() ? std::nullopt : saveCsv(text, path);
    };
    m_exporter.start(write, [this, name = printable(path)](const std::optional<QString>& cause) {
        if (!cause)
            emit done(tr("Saved %1").arg(name));
        else
            emit failed(tr("Could not write %1: %2").arg(name, *cause));
    });
}

} // namespace lockstep
